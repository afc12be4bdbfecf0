format: 1
title: A feedback group may not complete the rows of two drivers
rules: [WINDOW-12, COLUMN-5]
profile: core
releases: ">=0.8,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  A column is bound once for each driver, and in 0.8.0 each member must have one binding for all
  rows. The notes of 0.9.0 name the refusal.
