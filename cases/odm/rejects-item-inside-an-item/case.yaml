format: 1
title: An item may not lie inside another
rules: [ODM-1]
profile: odm
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The age is a child of the sex.
