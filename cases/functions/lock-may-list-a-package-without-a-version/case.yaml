format: 1
title: A uv lock is valid although its own project has no version
rules: [FUNC-3]
profile: project
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  uv writes no version for a project whose version is dynamic. Nothing is called, so the lock is
  only read.
locked_version: 0.6.2
