format: 1
title: A lock must be in its own host's format
rules: [FUNC-3, PROJECT-2]
profile: project
releases: ">=0.6.2"
locked_version: 0.6.2
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  Python is given the renv lock and R the uv lock.
