format: 1
title: A transport file begins with its library header
rules: [SAS-7]
profile: sas-files
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The first header names no library.
