format: 1
title: Define-XML 2.0 names its guide and class in attributes, and leaves out what only 2.1 has
rules: [DEFINE-29, DEFINE-3, SUB-28]
profile: submission
releases: ">=0.7"
expected_from: rules
lifecycle: draft
project:
  steps: [run, submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The namespace and FileOID say 2.0, also in dm.json. SDTMIG is SDTM-IG. There is no context,
  def:Standards, def:StandardOID or origin source, and the codelist is not marked as non-standard.
  Collected from the investigator is CRF, and keeps its page. DTHFL holds no value, but 2.0 has no
  def:HasNoData.
