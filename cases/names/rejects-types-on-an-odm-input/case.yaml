format: 1
title: An ODM input may declare no types
rules: [NAME-8]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  The ODM fields are always text. A number is made at the column that takes it.
