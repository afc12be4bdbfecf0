format: 1
title: A replacing list is written where its own source has it
rules: [CT-1, CT-10, DEFINE-20]
profile: submission
releases: ">=0.7"
expected_from: rules
lifecycle: draft
project:
  steps: [run, submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The first source has SEX and then SUBJ. The second replaces SEX, so the document has SUBJ first,
  and then SEX with the new name and items.
