format: 1
title: A derived bound compares under its declared type
rules: [LOOKUP-22, LOOKUP-9]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  VSDT is declared text, and the range value is a date.
