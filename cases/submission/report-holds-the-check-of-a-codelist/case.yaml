format: 1
title: The report has a row for a bound codelist
rules: [CT-7, CHECK-23, CHECK-24]
profile: project
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  Both values of SEX are listed, so its check holds and cites CT-7.
