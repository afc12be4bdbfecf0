format: 1
title: Two lists cannot share a name, even from different sources
rules: [CT-1]
profile: project
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The shared file's SEX and the project's SEXPOP are both named Sex.
