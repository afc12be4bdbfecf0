format: 1
title: A codelist that a reproduced dataset keeps is declared
rules: [DEFINE-30, CT-10]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The dataset lists WHODrug.
