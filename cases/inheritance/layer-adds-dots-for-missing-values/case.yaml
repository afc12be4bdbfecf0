format: 1
title: A layer can turn a spec into one that writes dots for missing values
rules: [CSV-17, LAYER-5]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  `output` merges field by field, so the child keeps the parent's path and columns.
