format: 1
title: An intermediate that drives rows declares no pivot
rules: [LOOKUP-28, ROW-2]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  BODY drives the template, so it selects nothing and may not declare `pivot`.
