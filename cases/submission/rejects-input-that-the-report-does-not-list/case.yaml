format: 1
title: An input that was renamed after the run makes its dataset stale
rules: [PROJECT-15]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  dm.csv and dm-report.csv are left by earlier runs. The report lists the input as DEMOG, and has no
  row for RAW, although the file is the same.
