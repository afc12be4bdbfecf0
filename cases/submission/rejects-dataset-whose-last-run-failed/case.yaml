format: 1
title: A dataset is stale when the last run failed, although an older file is still there
rules: [PROJECT-15]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  dm.csv and dm-report.csv are left by earlier runs. The report is that of a failed run, which
  replaced nothing else. The input is as that run read it.
