format: 1
title: Before 0.9 a number's length is unchecked, and has no row in the report
rules: [SUB-8, CHECK-23]
profile: submission
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The age has three digits and a length of 2, which is carried unchecked.
