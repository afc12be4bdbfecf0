format: 1
title: A misspelled required field of output is reported as missing
rules: [SCHEMA-13, LAYER-7]
profile: core
releases: ">=0.6.2,<0.7"
expected_from: engine
lifecycle: draft
explanation: >-
  `column` stands where `columns` is required, and no later layer could complete `output`.
informative: >-
  The misspelling breaks both halves of SCHEMA-13, and no rule says which finding comes first.
