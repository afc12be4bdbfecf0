format: 1
title: Plus, a plain group and the last code point mean the same beside an empty iteration
rules: [TEXT-8, TEXT-9, TEXT-10]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The second group is the digit, since (?:...) has no number. x+ is content with one x and needs it.
  U+10FFFF is a scalar, which no term holds.
