format: 1
title: A SAS dataset with variables and no records is an empty input
rules: [SAS-1, LOOKUP-24]
profile: sas-files
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  No subject died. DD keeps its two variables, so the join is valid and each subject takes `absent`.
