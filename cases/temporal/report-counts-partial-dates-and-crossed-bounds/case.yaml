format: 1
title: The report counts partial dates, missing sources and crossed bounds apart
rules: [TIME-2, TIME-9, TIME-13, COLUMN-14, CHECK-24]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  to_date meets three partial texts, and does not count the missing one, which impute does. The
  bounds cross only for 01-101: those of 01-102 are equal, 01-103 has one outside its month, and the
  complete date of 01-104 reads none. The invalid handler is listed with a count of 0.
any_handler_path: true
