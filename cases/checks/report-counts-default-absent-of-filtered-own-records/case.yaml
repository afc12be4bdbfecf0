format: 1
title: An omitted absent is counted where a filter keeps none of the row's own records
rules: [COLUMN-14, COLUMN-10]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  From 0.9.0, COLUMN-14 lists such a read among the default substitutions. 01-102 has no tobacco
  record and counts once. 01-103 has one, whose value is missing.
any_handler_path: true
