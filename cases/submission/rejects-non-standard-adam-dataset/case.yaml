format: 1
title: Only an SDTM or SEND dataset is non-standard
rules: [SUB-5, SUB-23]
profile: submission
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  ADSL declares non_standard.
