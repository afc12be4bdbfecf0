format: 1
title: Before 0.7, a section cannot choose its version of Define-XML
rules: [DEFINE-12, SCHEMA-13]
profile: submission
releases: ">=0.6.2,<0.7"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  define_version is no field, even when it names the version that is written.
