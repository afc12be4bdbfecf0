format: 1
title: A filter that keeps none of the row's own records gives the declared absent
rules: [NAME-6, COLUMN-11, COLUMN-12, EXPR-9]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  01-102 has no tobacco record, so each read answers its `absent`: with and without `keep`, before a
  mapping, and in first_available, which then reads no later source. 01-103 has a tobacco record
  whose value is missing. That is no absence, so it stays missing and first_available goes on to the
  category.
