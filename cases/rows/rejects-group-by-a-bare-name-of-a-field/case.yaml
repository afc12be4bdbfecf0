format: 1
title: A template groups by the driver's qualified fields, even if a column has the same name
rules: [ROW-4]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  USUBJID must be written RAW.USUBJID.
