format: 1
title: A project has no parent
rules: [PROJECT-1, SCHEMA-13]
profile: project
releases: ">=0.6.2,<0.7"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  The fields of a project in 0.6.2 do not include parent.
