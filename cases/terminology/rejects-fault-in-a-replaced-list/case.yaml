format: 1
title: A replaced list is still checked
rules: [CT-1, CT-4]
profile: project
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  The shared file's SEX lists F twice. The project's own SEX replaces it, which does not excuse
  that.
