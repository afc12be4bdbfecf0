format: 1
title: In Define-XML 2.0, each model has its own name and its own spelling of origins
rules: [DEFINE-29]
profile: submission
releases: ">=0.7"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  ADaMIG is ADaM-IG, and an ADaM origin has no Sponsor source. SENDIG is SEND-IG, and its four
  origin types are in capitals. Descriptions stay.
