format: 1
title: A saved dataset with a missing mandatory value is not packaged
rules: [JSON-5, SUB-11]
profile: submission
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  dm.csv is left by an earlier run, and has a row without SEX, which is Req and so mandatory. The
  recheck fails as a run would.
