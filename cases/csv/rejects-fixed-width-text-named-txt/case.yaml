format: 1
title: Declaring `fixed_width` selects no profile
rules: [CSV-18, INPUT-1]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The extension .txt names no profile, whatever the input declares.
