format: 1
title: A layer's submission block is complete where it is written
rules: [LAYER-5, LAYER-7, SUB-4]
profile: submission
releases: ">=0.6.2,<0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  The study's submission block has only a label. It replaces the parent's whole, so it lacks a
  class.
