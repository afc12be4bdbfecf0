format: 1
title: A table of 1,024 fields is read and written whole
rules: [OUTPUT-1, CSV-13]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  That is the most that releases before 0.9.0 allow. Each item holds its own number, and they are
  written in reverse.
