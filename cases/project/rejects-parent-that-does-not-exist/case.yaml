format: 1
title: A project's parent must exist
rules: [PROJECT-16, LAYER-2]
profile: project
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  There is no base.yaml.
