format: 1
title: A placeholder must be text
rules: [TEXT-4, TEXT-1]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  WEEK is an int, and a template converts nothing. It must be copied to a str column first.
