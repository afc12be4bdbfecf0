format: 1
title: A carriage return inside a quoted field is a character of the value
rules: [CSV-11, CSV-12, CSV-3]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The CRLF that ends each record is dropped. The quoted CRLF of 01-102 and the lone CR of 01-103
  count in the lengths, 4 + 2 + 8 and 5 + 1, and are written back in quotes.
