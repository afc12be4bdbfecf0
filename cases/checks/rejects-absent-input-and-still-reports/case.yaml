format: 1
title: A run whose input does not exist still writes its report, so no earlier one stays
rules: [CHECK-22, CHECK-24, FILE-3, FILE-7]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  A check reads no input, so the spec is admitted and it is the run that fails. Its report lists the
  input without a size or a count. The adsl.csv of an earlier run stays as it is.
