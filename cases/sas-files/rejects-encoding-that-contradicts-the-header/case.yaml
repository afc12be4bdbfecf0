format: 1
title: A declared encoding must be the one that a SAS dataset stores
rules: [SAS-2, SAS-7]
profile: sas-files
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  The header says UTF-8 and the spec windows-1252. That both would decode Basel alike does not help.
