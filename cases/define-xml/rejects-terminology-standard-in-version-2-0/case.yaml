format: 1
title: Before 0.9, Define-XML 2.0 refuses a codelist that names its terminology standard
rules: [DEFINE-29, DEFINE-25]
profile: submission
releases: ">=0.7,<0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The source of SEX names a release of CDISC terminology, for which 2.0 has no place.
