format: 1
title: A layer's output keeps the inherited fields that it leaves out
rules: [LAYER-5, LAYER-6]
profile: core
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  The study writes only path and columns. The parent's one decimal and descending order of AGE still
  hold, and the list of columns is replaced whole.
