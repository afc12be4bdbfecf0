format: 1
title: A project's parent is a local path
rules: [PROJECT-16, LAYER-2]
profile: project
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  The parent is written as a file URI.
