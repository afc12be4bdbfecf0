format: 1
title: Even a partial column must have its name
rules: [LAYER-4, LAYER-5]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  Layers match columns by name, and the child gives a label alone.
