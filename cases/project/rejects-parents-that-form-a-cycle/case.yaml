format: 1
title: A project cannot inherit from itself
rules: [PROJECT-16, LAYER-3]
profile: project
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  base.yaml names the entry as its own parent.
