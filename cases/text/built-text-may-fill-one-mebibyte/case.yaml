format: 1
title: Each operation that builds text may build exactly 1,048,576 bytes
rules: [TEXT-2, TEXT-15, FORMULA-18]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The accented letter takes two bytes, so 1,048,575 characters of padded text fill the limit. So do
  "2." and 1,048,574 decimals. HALF has 524,288 characters, and is doubled by the template, by the
  replacement and by joining two rows. Only the lengths are written.
