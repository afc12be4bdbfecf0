format: 1
title: str_substr does not read a date as its text
rules: [TEXT-1, TEXT-13]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  ASTDT is a date. To take its year by position, it must first be copied to a str column.
