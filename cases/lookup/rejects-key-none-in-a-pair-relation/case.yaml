format: 1
title: A pair relation's key cannot be `none`
rules: [LOOKUP-5, LOOKUP-27]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  A pair relation's key pairs its two sides, so `none` names no match. Before 0.9 no key may be
  text.
