format: 1
title: A layer drops an inherited field of output by clearing it
rules: [LAYER-5, LAYER-9]
profile: core
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  The study clears decimals and writes only path. So BMI is not rounded, while the columns and the
  descending order of AGE are inherited.
