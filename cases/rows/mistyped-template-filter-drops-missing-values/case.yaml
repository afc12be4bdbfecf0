format: 1
title: A template's filter that compares an int with text is unknown for a missing int
rules: [FORMULA-4, FORMULA-5]
profile: core
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The only AGE is missing, so the comparison is UNKNOWN and drops the record. FORMULA-5 fails only
  two values that are not missing.
