format: 1
title: A counted relation has no key on which to join
rules: [LOOKUP-29, LOOKUP-5]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The aggregate of NDOSES declares no `key`, and a counted relation has none to lend.
