format: 1
title: A filter that drops a template row's one record gives the declared absent
rules: [NAME-6, COLUMN-11, COLUMN-12]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  Each row has one record. The template's read answers NA on the two alcohol records, and the
  column's read on the two tobacco records. The tobacco record of 01-103 is kept, and its value
  stays missing.
