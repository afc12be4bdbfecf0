format: 1
title: A report that names another file does not vouch for the dataset
rules: [PROJECT-15]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  dm.csv and dm-report.csv are left by earlier runs. Every count agrees, but the report says that
  its run wrote dm-interim.csv.
