format: 1
title: A column that fails has counted every record that its aggregate reduced before the failure
rules: [COLUMN-14, COLUMN-5, LOOKUP-22, CHECK-22]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The three events of 01-101, the first row, have no severity, so the handler answers 3 times. Only
  then does the mean of 01-102, which is 1.5, fail to convert to int. It makes no difference that
  the events of 01-101 are stored last.
any_handler_path: true
