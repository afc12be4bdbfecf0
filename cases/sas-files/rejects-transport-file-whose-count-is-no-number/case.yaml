format: 1
title: A transport file whose count of variables is no number is refused
rules: [SAS-7]
profile: sas-files
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The last digit of the count in the NAMESTR header is a letter.
