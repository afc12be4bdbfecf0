format: 1
title: Only an input named .csv may be fixed-width
rules: [CSV-18]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The name selects Dataset-JSON, and the declaration is refused before the file is read.
