format: 1
title: A pivot cannot require a match
rules: [LOOKUP-28]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  `require_match` would require every listed name on every row.
