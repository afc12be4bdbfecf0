format: 1
title: A transport file that ends among its variable descriptions is refused
rules: [SAS-7]
profile: sas-files
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The file keeps nine whole blocks: eight headers, and part of the first variable.
