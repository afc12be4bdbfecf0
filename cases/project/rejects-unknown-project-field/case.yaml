format: 1
title: A project file has only the three sections
rules: [PROJECT-1, SCHEMA-13]
profile: project
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  There is no section called cdash.
