format: 1
title: A dataset that declares no data is stale when its saved file has rows
rules: [PROJECT-15]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  dm.csv and dm-report.csv are left by earlier runs. They agree on two rows, but the spec now
  declares `has_no_data`.
