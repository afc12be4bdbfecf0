format: 1
title: absent is refused on a read of an output column
rules: [LOOKUP-24, COLUMN-11]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  A column is no record that could be absent. The notes of 0.9.0 name this refusal.
