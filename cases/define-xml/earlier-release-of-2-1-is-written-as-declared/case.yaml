format: 1
title: A release of Define-XML 2.1 changes only the version that the document states
rules: [DEFINE-29, DEFINE-12]
profile: submission
releases: ">=0.7"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  def:DefineVersion is 2.1.0. The namespace and the default FileOID still say 2.1.
