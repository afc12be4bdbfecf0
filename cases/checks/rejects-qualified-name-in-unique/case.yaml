format: 1
title: A dataset's unique check names columns, and no field
rules: [CHECK-10, CHECK-4]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  RAW.AGE is a field of an input.
