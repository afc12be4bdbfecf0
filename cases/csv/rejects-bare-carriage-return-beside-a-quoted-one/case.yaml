format: 1
title: A carriage return outside quotes must still begin a line end
rules: [CSV-11, CSV-16]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The quoted CRLF is part of a value. The CR in the bare field of the next record is not followed by
  a line feed.
