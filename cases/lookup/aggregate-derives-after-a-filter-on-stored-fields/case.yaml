format: 1
title: A filter on stored fields keeps a derivation off the records that it removes
rules: [LOOKUP-22]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The filter names no derivation, so YELLOW is never converted. The highest ALT results are 100 and
  40.
