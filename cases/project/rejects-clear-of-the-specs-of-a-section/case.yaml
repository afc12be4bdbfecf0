format: 1
title: A required field of a project cannot be cleared
rules: [PROJECT-16, LAYER-9]
profile: project
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  A section's specs are required, so they can only be replaced.
