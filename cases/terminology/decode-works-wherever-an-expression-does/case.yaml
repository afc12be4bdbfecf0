format: 1
title: decode works in a template, a case branch, an intermediate and on a filtered source
rules: [EXPR-15, EXPR-7, LOOKUP-1, LOOKUP-15]
profile: project
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  The template decodes the visit. PARAM is decoded only on the branch of tested records, so the
  unlisted code of record 3 is never met. LAST decodes its records, keeps those that decode to Week
  4, and gives that text to both records of subject 01. BASEPAR decodes the test of the subject's
  record at visit 0, which 02 lacks.
