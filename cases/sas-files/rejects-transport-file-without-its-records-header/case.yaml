format: 1
title: A transport file needs the header of its records
rules: [SAS-7]
profile: sas-files
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The block after the variables is not the OBS header.
