format: 1
title: Neither a run nor a check looks at what Define-XML 2.0 can hold
rules: [PROJECT-3]
profile: submission
releases: ">=0.7,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  USUBJID has the origin Other, which 2.0 lacks for ADaM. No document is composed, so the one
  subject is copied, and a check accepts the project.
