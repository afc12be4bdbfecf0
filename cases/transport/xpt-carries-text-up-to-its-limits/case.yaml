format: 1
title: A name of 8, a label of 40 and a value of 200 characters all travel whole
rules: [XPT-5, XPT-7, SUB-24, DEFINE-22]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
project:
  steps: [run, submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  COVAL_01 stands at each limit, and its second value keeps two leading blanks.
