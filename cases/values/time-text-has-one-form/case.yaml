format: 1
title: A time is read from hh:mm or hh:mm:ss alone, and is written with its seconds
rules: [VALUE-1, VALUE-3, VALUE-13, VALUE-15, VALUE-17, CSV-5]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The first three texts are times, and gain any seconds that they lack. 01-104 is missing, so no
  handler applies. Each later text is unconvertible, and gets the replacement 12:00: one digit, hour
  24, minute 60, a leap second, a zone, a fraction, no minutes, no colon, a leading blank and a
  date. ATMC is the time as text again.
