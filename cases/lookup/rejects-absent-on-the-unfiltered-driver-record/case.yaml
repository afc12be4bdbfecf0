format: 1
title: absent is refused on an unfiltered read of the row's own record
rules: [LOOKUP-24, COLUMN-11]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The record that built the row is always there, so `absent` could never answer. The notes of 0.9.0
  name this refusal.
