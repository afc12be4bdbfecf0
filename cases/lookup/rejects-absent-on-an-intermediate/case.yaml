format: 1
title: absent is refused on a read of a named intermediate
rules: [LOOKUP-24, COLUMN-11]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  An intermediate answers absence by its own `absent`, so that of the source could never answer. The
  notes of 0.9.0 name this refusal.
