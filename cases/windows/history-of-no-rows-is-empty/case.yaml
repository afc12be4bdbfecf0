format: 1
title: A feedback group over no rows gives no rows
rules: [WINDOW-12]
profile: core
releases: ">=0.8"
expected_from: rules
lifecycle: draft
explanation: >-
  The input has no record, so there is no partition.
