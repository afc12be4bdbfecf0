format: 1
title: An ODM input may declare no ordinal
rules: [INPUT-4, NAME-8]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  An input that odm reads has its eleven fields and no twelfth.
