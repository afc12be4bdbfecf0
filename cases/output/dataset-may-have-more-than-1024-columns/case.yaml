format: 1
title: A dataset may have more than 1,024 columns
rules: [LIMIT-2, OUTPUT-1]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  It has one more than earlier releases allow. Each item holds its own number, and they are written
  in reverse.
