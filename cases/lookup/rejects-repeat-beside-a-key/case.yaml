format: 1
title: A counted relation declares no key
rules: [LOOKUP-29]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  It matches nothing, so `key` is prohibited beside `repeat`.
