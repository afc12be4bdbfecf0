format: 1
title: A dataset declared to have no data is described, and has no leaf
rules: [JSON-3, XPT-1, DEFINE-15, DEFINE-16, DEFINE-17, SUB-4, SUB-24]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
project:
  steps: [run, submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  DV has def:HasNoData and its comment, and names no file. It is still run, to a header alone. Its
  USUBJID is declared 20 long, and takes the 6 that DM gives that name. The column itself is not
  marked as having no data, in any release.
