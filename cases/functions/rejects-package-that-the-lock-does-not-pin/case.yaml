format: 1
title: A called package must have the version in the lock
rules: [FUNC-3, PROJECT-2]
profile: project
releases: ">=0.6.2"
locked_version: 0.6.2
expected_from: rules
lifecycle: draft
explanation: >-
  Both locks pin studyfns 1.1.0, and 1.0.0 is installed.
