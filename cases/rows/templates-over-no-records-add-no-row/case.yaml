format: 1
title: Each kind of template builds nothing from no records, and the report counts zero
rules: [ROW-2, ROW-3, ROW-4, ROW-7, LOOKUP-27, CHECK-24]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  AE has no record, so no template that reads it builds a row: not a group, and not a pair,
  whichever side AE is on. The template over DM lies among them and builds its two rows.
