format: 1
title: The only text that a key may be is `none`
rules: [LOOKUP-5, SCHEMA-12]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  `key: USUBJID` is text, and not `none`. The 0.9.0 notes name the condition.
