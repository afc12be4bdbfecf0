format: 1
title: An empty string of a Parquet dataset stays apart from a missing value
rules: [JSON-5, JSON-11, XPT-7]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
project:
  steps: [run, submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The dataset is Parquet, which keeps the empty comment of 01-101 apart from the missing one of
  01-102. Dataset-JSON writes "" and null, even in a submission. The length is at least 1. An
  empty string is a value, so no release marks COVAL as having no data.
