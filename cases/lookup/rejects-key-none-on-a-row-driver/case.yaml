format: 1
title: An intermediate that drives rows declares no key, not even `none`
rules: [LOOKUP-5, ROW-2]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  CUTS drives the template, so it may not declare `key`.
