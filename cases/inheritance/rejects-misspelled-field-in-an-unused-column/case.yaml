format: 1
title: An undeclared field fails even in a column that would be pruned
rules: [LAYER-12, SCHEMA-13, SCHEMA-6]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  Nothing uses SEX, but its field lable is checked with the structure of the file, before pruning.
