format: 1
title: Strict entries on a float column overlap between two whole numbers
rules: [SUB-12]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  A day of 4.5 is below 5 and above 4. No int would be.
