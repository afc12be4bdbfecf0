format: 1
title: The double that a tie of up to fifteen digits reads as rounds like that tie
rules: [FORMULA-16, CSV-9, TEXT-15]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The first three values are stored below their ties and outside the window, but each is the double
  that its tie reads as, so it rounds away from zero. 123456789012.305 has fifteen digits.
  1234567890123.305 has sixteen and is stored below its tie, so it rounds down. So does
  8753033.314999998, the next double below the first. output.decimals, the rounding verb and
  str_decimal agree.
