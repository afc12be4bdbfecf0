format: 1
title: A reproduced column that is omitted stays in the dataset and out of the document
rules: [DEFINE-30, DEFINE-18, DEFINE-7]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [run, submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  USUBJID is a key, has no label and is omitted. The other two are numbered from 1, AVAL with
  omitted: false. No column declares a key position and the dataset no artifact, so there is no
  KeySequence and no leaf.
