format: 1
title: A fraction follows only a second
rules: [TIME-2]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  In 10:30.5 the fraction belongs to the minute. TIME-2 names the condition but no phase, so both
  phases registered for it pass.
