format: 1
title: A transport file needs its descriptor header
rules: [SAS-7]
profile: sas-files
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The fifth block names no descriptor.
