format: 1
title: A block scalar without lines is the empty string, also at the end of a file
rules: [SCHEMA-3]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  In YAML 1.2 a block scalar with no content lines is empty. The last line of the spec starts one,
  so the missing race becomes the empty string, which a CSV file writes in quotes.
