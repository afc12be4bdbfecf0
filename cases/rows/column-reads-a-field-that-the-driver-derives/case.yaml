format: 1
title: A column reads a field that its driving intermediate derives
rules: [NAME-4, ROW-2]
profile: core
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  Each row reads its own record of WEIGHED, whose GRAMS is 1000 times the weight.
