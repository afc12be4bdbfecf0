format: 1
title: clear cannot reach into a list that is replaced whole
rules: [LAYER-6, LAYER-9, SUB-12]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  value_level is an ordinary list, whose entries have no path for `clear`.
