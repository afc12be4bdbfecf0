format: 1
title: The output domain qualifies columns, not fields of the driver
rules: [LOOKUP-8, NAME-3]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  RFENDY is a field of DM, and no column takes that name.
