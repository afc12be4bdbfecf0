format: 1
title: Two lists of different ids may have one name
rules: [CT-1]
profile: project
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The shared file's SEX and the project's SEXPOP are both named Sex. The column binds SEX by its id,
  so F and M pass.
