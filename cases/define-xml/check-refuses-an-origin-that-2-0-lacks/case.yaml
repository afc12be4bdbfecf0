format: 1
title: A project runs, but its check refuses an origin that Define-XML 2.0 cannot hold
rules: [PROJECT-3]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
check: {phase: validation, condition: value_not_permitted}
explanation: >-
  USUBJID has the origin Other, which 2.0 lacks for ADaM (DEFINE-29). A run composes no document,
  and copies the one subject. The notes of 0.9.0 say that a check gives the refusal that a
  submission would.
