format: 1
title: A later source replaces the list of the same id
rules: [CT-1, CT-7]
profile: project
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  The shared file's SEX has F and M. The project's own replaces it and adds U, so 01-103 passes. The
  old name, Sex, is then free for SEXPOP.
