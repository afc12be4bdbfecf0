format: 1
title: A build that calls no function does not verify the lock
rules: [FUNC-3, FUNC-12]
profile: project
releases: ">=0.6.2"
locked_version: 0.6.2
expected_from: rules
lifecycle: draft
explanation: >-
  Both locks pin studyfns 1.1.0, and 1.0.0 is installed. The spec calls nothing, so that does not
  matter.
