format: 1
title: A pivot gives each listed name the value of its own record
rules: [LOOKUP-28]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  Event 1 of 01-101 has both qualifiers, and its size converts from text. Event 2 lacks a size, and
  01-102 has no qualifier. AELOC is not listed, but the filter removes one such record and no row
  matches the other.
