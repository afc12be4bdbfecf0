format: 1
title: Calls may depend on earlier calls through a formula, and on a lookup that two columns read
rules: [FUNC-8, LOOKUP-12, LOOKUP-17]
profile: project
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The template cuts at the age, less 2, plus the length of the first group: at 65, and at 67. Each
  of the last two columns reads the lookup for one subject only.
