format: 1
title: A count of a whole day is not a time
rules: [SAS-4]
profile: sas-files
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  SAS shows 86400 as 24:00:00, but a time ends at 86399.
