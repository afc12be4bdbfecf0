format: 1
title: A submission does not look for a report that a layer has cleared
rules: [LAYER-9, PROJECT-15]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
project:
  steps: [run, submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The parent declares a report and the study clears it. So the run writes none, and the submission
  has none to compare with the dataset.
