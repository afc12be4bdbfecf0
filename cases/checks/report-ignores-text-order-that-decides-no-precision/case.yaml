format: 1
title: Equality, other text and dates that differ in a field give no warning of text order
rules: [CHECK-27]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The filter only tests the two forms of 11 March for equality, which is no order. Of the doses that
  it orders against the event, the first differs in its day, the second has an unknown month, the
  third is no date although it begins with one, and the fourth is missing. The doses kept are 1 and
  2.
any_handler_path: true
