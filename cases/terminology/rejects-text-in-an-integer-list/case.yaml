format: 1
title: An integer list holds no text
rules: [CT-4]
profile: project
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  One coded value is quoted, and so is text.
