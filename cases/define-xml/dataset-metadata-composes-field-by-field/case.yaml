format: 1
title: A layer's submission block keeps the inherited fields that it leaves out
rules: [LAYER-5, LAYER-9, DEFINE-15]
profile: submission
releases: ">=0.7"
expected_from: rules
lifecycle: draft
project:
  steps: [run, submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The study writes only the label and clears the comment. The class, structure and repeating of the
  parent stay, and the document has no comment.
