format: 1
title: A pivot counts choices and absences, and compares dates, within each name
rules: [LOOKUP-28, COLUMN-14, CHECK-27]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  Only the weight of 01-101 is chosen among several. Two subjects have no height, and one has no
  weight. The date of the height begins that of the first weight, but they belong to different names
  and are never compared, so there is no warning of text order.
any_handler_path: true
