format: 1
title: A file that declares UTF-8 may write a character literally or as an escape
rules: [SPEC-8]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The micro sign is one character, U+00B5, however it is written. The entry file is ASCII and need
  not declare anything: only the parent holds the sign.
