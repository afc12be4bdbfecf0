format: 1
title: The composed project needs its required fields
rules: [PROJECT-16, LAYER-7]
profile: project
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  Both files write the adam section, and neither lists its specs.
