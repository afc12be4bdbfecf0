format: 1
title: A period in a list's id stands between two names
rules: [CT-1, SCHEMA-12]
profile: project
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The id DM..SEX has nothing between its periods.
