format: 1
title: A saved dataset with a missing key is not packaged
rules: [JSON-5, OUTPUT-3]
profile: submission
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  dm.csv is left by an earlier run, and has a row without USUBJID. The recheck fails as a run would.
