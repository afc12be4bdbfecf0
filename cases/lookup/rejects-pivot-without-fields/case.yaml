format: 1
title: A pivot lists at least one name
rules: [LOOKUP-28]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  `fields` is empty. The `unique` check keeps the lookup from being pruned.
