format: 1
title: A pivot's name is a text field
rules: [LOOKUP-28]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  IDVARVAL is declared an int.
