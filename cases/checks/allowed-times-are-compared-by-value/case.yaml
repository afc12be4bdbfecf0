format: 1
title: The allowed values of a time column are times
rules: [CHECK-6, VALUE-15]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  Each listed text converts to the column's type, so it does not matter which side writes the
  seconds. A missing time passes.
