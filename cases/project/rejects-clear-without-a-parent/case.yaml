format: 1
title: A project clears only what it inherits
rules: [PROJECT-16, LAYER-9]
profile: project
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  The file has no parent, so it inherits no adam section.
