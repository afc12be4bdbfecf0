format: 1
title: An input with other records in as many bytes makes its dataset stale
rules: [PROJECT-15]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  dm.csv and dm-report.csv are left by earlier runs. The input has 30 bytes, as the report says, but
  now three records and not two.
