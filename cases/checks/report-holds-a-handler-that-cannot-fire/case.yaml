format: 1
title: A declared absent is reported at zero where the read makes no lookup
rules: [COLUMN-14, COLUMN-11]
profile: core
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The record of DM is always there, so absent never answers, not even the missing SEX. Every
  declared handler has its row all the same.
any_handler_path: true
