format: 1
title: A spec that is run without a project may omit the length of text
rules: [SUB-7]
profile: submission
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  USUBJID has no `length`. Only a project says whether a transport will measure it, so by the notes
  of 0.7.0 the spec alone is valid.
