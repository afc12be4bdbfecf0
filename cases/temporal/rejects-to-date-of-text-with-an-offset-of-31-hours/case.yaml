format: 1
title: A zone offset of 31 hours is no offset
rules: [TIME-2, TIME-7]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  to_date reads past a signed hh:mm offset, but 31 is no hour, so the second text is invalid. Before
  0.9 it reads past no offset at all.
  TIME-2 names no phase, so both phases registered for the condition pass.
