format: 1
title: A display and a result carry the OIDs that they declare
rules: [DEFINE-9, DEFINE-31]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The display's OID holds a space. The where clause still takes its OID from the ids. The metadata
  is validated, since these OIDs need no reproduced mode.
