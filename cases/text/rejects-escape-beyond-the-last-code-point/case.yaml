format: 1
title: An escape may not name a code point beyond U+10FFFF
rules: [TEXT-6]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  110000 is one more than the last code point.
