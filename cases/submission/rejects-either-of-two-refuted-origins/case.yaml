format: 1
title: A spec with two refuted origins is refused for either of them
rules: [SUB-13, SUB-19]
profile: submission
releases: ">=0.6.2,<0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  The entry of VSSTRESN calls a computed value Collected, and VSSTRESU calls a literal Derived.
informative: >-
  No rule says which fault of a spec's metadata is reported first. yamaa checks every column's own
  origins before any entry's.
