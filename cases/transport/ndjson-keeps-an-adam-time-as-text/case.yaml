format: 1
title: Dataset-JSON keeps an ADaM time as text, and asks for an integer
rules: [JSON-10, JSON-11, SUB-25, SUB-6]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [run, submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The document calls TRTSTM an integer of length 8 with TIME8.; the data file calls it a time, with
  the targetDataType integer. Each value is its hh:mm:ss text, and never a count.
