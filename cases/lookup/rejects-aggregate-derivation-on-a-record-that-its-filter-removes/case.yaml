format: 1
title: A filter that reads a derivation has it evaluated on every matched record
rules: [LOOKUP-22]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The filter names RESULT, so RESULT is converted before the filter runs. YELLOW is no int, although
  its test is not ALT.
