format: 1
title: to_date reads no text with an offset before 0.9
rules: [TIME-2, TIME-7]
profile: core
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  Text with an offset is not collected date text. TIME-2 names the condition but no phase, so both
  phases registered for it pass.
