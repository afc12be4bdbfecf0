format: 1
title: Only a fixed-width input skips lines
rules: [CSV-18, CSV-15]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The file has a title above its header, but `skip` is declared without `fixed_width`.
