format: 1
title: A flag that declares no value must be written as a bare predicate
rules: [EXPR-8, SCHEMA-15]
profile: core
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  A mapping that holds only condition says no more than flag: DM.AGE >= 65.
