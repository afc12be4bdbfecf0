format: 1
title: STR_JOIN builds no text of more than 1,048,576 bytes
rules: [FORMULA-18, TEXT-2]
profile: core
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  Two texts of 524,288 characters fill the limit, and the separator is one too many.
