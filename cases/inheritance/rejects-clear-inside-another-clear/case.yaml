format: 1
title: One clear entry may not lie inside another
rules: [LAYER-9]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The first entry removes what the second names.
