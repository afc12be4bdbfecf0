format: 1
title: str_decimal builds no text of more than 1,048,576 bytes
rules: [TEXT-15, TEXT-2]
profile: core
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  "2." and 1,048,575 decimals are one byte too many.
