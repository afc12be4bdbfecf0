format: 1
title: A section that could not be submitted without a transport still runs
rules: [DEFINE-4, DEFINE-28]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
project:
  steps: [run]
explanation: >-
  The context is Submission by default, and the section has no transport. Only composing the
  document could object, and only the run is asked for.
