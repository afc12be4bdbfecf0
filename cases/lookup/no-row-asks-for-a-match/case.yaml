format: 1
title: Without rows, neither a required match nor a repeated donor fails
rules: [LOOKUP-12, LOOKUP-10, LOOKUP-24]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  A lookup matches only when a row reads it. DM has no record, so the two EX records of 01-101 are
  never candidates.
