format: 1
title: str_length does not count the digits of a number
rules: [TEXT-1, TEXT-14]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  AESEQ is an int. Unlike str_pad, the other text operations convert nothing.
