format: 1
title: str_replace builds no text of more than 1,048,576 bytes
rules: [TEXT-2]
profile: core
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  524,289 characters become two each, which is two bytes too many.
