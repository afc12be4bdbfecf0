format: 1
title: A fixed-width input lists at least one field
rules: [CSV-18]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The list is empty. The file would be valid with commas, but is not read so.
