format: 1
title: An XPT file may not end in a row of blanks
rules: [XPT-10]
profile: submission
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The saved co.csv ends in a row with both its text columns missing, which a reader would take for
  padding. No run writes such a row, as a key is never missing, so only the submission is asked
  for. From 0.9 the missing key is refused too, and no rule says which fault is named.
