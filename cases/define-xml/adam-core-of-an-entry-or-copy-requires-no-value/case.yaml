format: 1
title: Under ADaM, the core of an entry or a copy does not make a value mandatory
rules: [SUB-6, SUB-10, SUB-12, SPEC-9, DEFINE-27]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
project:
  steps: [run, submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The TEMP row lacks its visit, value and day. The copy and one entry are Cond, and the other entry
  is Req, but `mandatory` is false for all, so the run passes and the document says No. Each entry
  restates its column's numeric type, and narrows its digits or length.
