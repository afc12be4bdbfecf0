format: 1
title: Analysis results come last, and their where clauses and join comments stand with the others
rules: [DEFINE-31, DEFINE-32, DEFINE-9, DEFINE-11]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The inline display comes before that of tables.yaml. ParameterOID names the first dataset that has
  PARAMCD, and is absent from the result on ADSL alone. An ADaM date is written as its SAS number,
  whether ordered or listed: 2026-03-01 is day 24166. The join comment follows the dataset's
  comment. The code keeps its last line feed, and its < is escaped.
