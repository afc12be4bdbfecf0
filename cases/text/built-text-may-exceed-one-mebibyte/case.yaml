format: 1
title: Before 0.7, an operation may build more than 1,048,576 bytes of text
rules: [TEXT-2, TEXT-15, FORMULA-18]
profile: core
releases: ">=0.6.2,<0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  The 0.7.0 notes list the limit as new. HALF has 524,289 characters, and is doubled by the
  template, by the replacement and by joining two rows. Only the lengths are written.
