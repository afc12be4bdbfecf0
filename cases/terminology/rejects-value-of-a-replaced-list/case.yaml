format: 1
title: Nothing of a replaced list is kept
rules: [CT-1, CT-7]
profile: project
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  The shared file's SEX has F and M, and the project's own only F. The lists are not merged, so M is
  not allowed.
