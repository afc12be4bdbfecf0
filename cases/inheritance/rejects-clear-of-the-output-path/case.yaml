format: 1
title: A required field of output cannot be cleared
rules: [LAYER-9]
profile: core
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  The study clears output.path and writes another. The path is required, so it can only be replaced.
