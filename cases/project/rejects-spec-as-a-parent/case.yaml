format: 1
title: A project's parent is a project
rules: [PROJECT-16, LAYER-4]
profile: project
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  The parent, dm.yaml, declares type spec.
