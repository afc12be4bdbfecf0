format: 1
title: A clear entry is a path of field names
rules: [LAYER-9]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  Two periods in a row leave a step without a name.
