format: 1
title: impute makes no datetime of a date before 0.9
rules: [TIME-1]
profile: core
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  With type datetime the source is text or a datetime, and ASTDT is a date.
