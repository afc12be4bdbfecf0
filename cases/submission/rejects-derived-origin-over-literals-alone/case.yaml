format: 1
title: A column that each template fills with a literal is not Derived
rules: [SUB-19]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The literals differ, but both templates are of one kind.
