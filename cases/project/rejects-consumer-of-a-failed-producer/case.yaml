format: 1
title: A consumer does not fall back on the saved file of a failed producer
rules: [PROJECT-11, PROJECT-12]
profile: project
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  DM fails on the age UNK, so ADSL does not run, although an earlier dm.csv is there. No rule orders
  the findings of a project run, so either spec's may come first.
