format: 1
title: str_template builds no text of more than 1,048,576 bytes
rules: [TEXT-2]
profile: core
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  Twice 524,288 characters fill the limit, and the hyphen is one too many. `missing` does not answer
  this.
