format: 1
title: A layer's output is complete where it is written
rules: [LAYER-5, LAYER-7]
profile: core
releases: ">=0.6.2,<0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  The study's output has no columns. It replaces the parent's whole, so it cannot take them from
  there.
