format: 1
title: A layer can change how many lines a fixed-width input skips, and keep its fields
rules: [CSV-18, LAYER-5]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  An input merges field by field. The parent's positions stay, and the child's `skip` drops the
  banner.
