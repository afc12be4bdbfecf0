format: 1
title: A pivot takes no `columns`
rules: [LOOKUP-28]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  `fields` already says what the lookup exposes.
