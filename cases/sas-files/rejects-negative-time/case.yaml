format: 1
title: A negative count is not a time
rules: [SAS-4]
profile: sas-files
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  A date may precede its origin, but a time starts at 0.
