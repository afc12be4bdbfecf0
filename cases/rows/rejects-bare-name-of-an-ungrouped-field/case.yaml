format: 1
title: In a group, a driver's field still needs its qualifier
rules: [FORMULA-9, ROW-5]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  AGE is a field of the driver and no column.
