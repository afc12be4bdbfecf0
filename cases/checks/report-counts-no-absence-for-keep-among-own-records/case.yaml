format: 1
title: keep among a row's own records registers multiple_matches, and no absent
rules: [COLUMN-12, COLUMN-14]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The two records of 01-101 differ, so keep is counted once. Without a filter the read cannot find
  no record.
any_handler_path: true
