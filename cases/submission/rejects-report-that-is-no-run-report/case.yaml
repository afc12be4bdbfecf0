format: 1
title: A file at the report's path that is no run report makes the dataset stale
rules: [PROJECT-15]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  dm.csv and dm-report.csv are left by earlier runs. The second is valid CSV, but has other columns,
  so it records no run.
