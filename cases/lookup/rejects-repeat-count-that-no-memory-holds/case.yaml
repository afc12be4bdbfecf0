format: 1
title: A count that no memory holds is refused, and not attempted
rules: [LOOKUP-29]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The count is the largest int. The 0.9.0 notes make that `engine_rejected`.
