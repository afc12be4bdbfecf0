format: 1
title: A join in a template's filter reads the driver's field, and leaves the column for later
rules: [LOOKUP-2, COLUMN-9, SPEC-6]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  Site 02 has no entry in the dictionary, but its record is discarded before the column SITE is
  derived.
