format: 1
title: All windows of a feedback group have one partition and order
rules: [WINDOW-12, COLUMN-6]
profile: core
releases: ">=0.8"
expected_from: rules
lifecycle: draft
explanation: >-
  Both reads are backward, but one is in the order of visits and the other in the order of doses.
