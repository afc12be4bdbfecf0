format: 1
title: A zone follows only a time
rules: [TIME-2]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  2025-03-16Z has a zone straight after its date. TIME-2 names the condition but no phase, so both
  phases registered for it pass.
