format: 1
title: A numeric field declared time counts seconds from midnight
rules: [SAS-3, SAS-4, SAS-5]
profile: sas-files
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  30615 is 8 hours, 30 minutes and 15 seconds. 0 and 86399 are the day's first and last second. A
  special missing value is missing.
