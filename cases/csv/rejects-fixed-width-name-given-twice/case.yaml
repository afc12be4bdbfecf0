format: 1
title: Each fixed-width field has a name of its own
rules: [CSV-18]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  HEIGHT names two ranges that are otherwise valid.
