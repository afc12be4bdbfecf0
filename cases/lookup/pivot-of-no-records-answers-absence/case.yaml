format: 1
title: A pivot of an input without records answers absence for each name
rules: [LOOKUP-28, LOOKUP-24]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  SUPPDM is a header alone. Both listed names are still fields, and take the `absent` value.
