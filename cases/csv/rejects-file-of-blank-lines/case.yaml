format: 1
title: In a file of blank lines, the first is a header with an empty name
rules: [CSV-11, CSV-13]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The header is always the first record, so it is not dropped with the blank lines that end the
  file.
