format: 1
title: nearest measures no distance to text
rules: [LOOKUP-26, VALUE-2]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  EXDTC has no declared type, so it is text, although it spells a date.
