format: 1
title: Before 0.9, a carriage return inside a quoted field stops the reading
rules: [CSV-11, CSV-16]
profile: core
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The CRLF that ends each record is admitted, but the term of 01-102 holds another between its
  quotes. A CR may only begin a record's line end, and the reader may not drop it.
