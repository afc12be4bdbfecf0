format: 1
title: A run that a function's failed test stops still writes its report
rules: [FUNC-12, FILE-10, CHECK-22, CHECK-24, PROJECT-12]
profile: project
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The function fails its test of a tie. It is the run that activates a function, so the run has
  begun and has a report. The input was never read, and has neither a size nor a count.
