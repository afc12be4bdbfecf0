format: 1
title: An exact count takes no more, a count may exceed 1000, and \cI is a tab
rules: [TEXT-6, TEXT-8, TEXT-9]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  {2} takes two of the four digits. No term has 1001 letters. \cI is U+0009, since I is the ninth
  letter.
