format: 1
title: A reproduced dataset keeps a codelist that no column binds
rules: [DEFINE-30, CT-10, DEFINE-20]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  MedDRA is listed by the dataset and PARAMCD is bound, so both are written, in the order of the
  project. NY is neither, and is left out.
