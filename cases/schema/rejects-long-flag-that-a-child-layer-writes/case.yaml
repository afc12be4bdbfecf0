format: 1
title: A long form is judged in its own layer, before it merges
rules: [SCHEMA-15, LAYER-4]
profile: core
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The study changes only the condition of a flag and must write it bare. The false_value that it
  inherits does not excuse the long form.
