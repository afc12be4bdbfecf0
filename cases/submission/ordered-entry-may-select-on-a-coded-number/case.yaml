format: 1
title: An ordered entry may select on a number that has a codelist
rules: [SUB-12, CT-7]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The bound is written as text, and converts to the listed grade 2. The one row that it selects has
  its note.
