format: 1
title: Only a decimal number, with an optional sign and exponent, is numeric text
rules: [VALUE-6, VALUE-3]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The first five spellings follow the grammar. Each of the others is a conversion failure, which
  unconvertible answers with -999, although many a host language would read it.
