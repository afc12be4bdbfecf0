format: 1
title: An unknown name is no forward reference, however early its column
rules: [FORMULA-9, COLUMN-5]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  Nothing is named BASE.
