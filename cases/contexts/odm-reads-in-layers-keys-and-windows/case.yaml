format: 1
title: An inherited odm read derives a key, and feeds a window
rules: [NAME-10, NAME-12, NAME-13, LAYER-6, WINDOW-8]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  Each event is a row, whose key VISITNUM is an item. The child names another item for WEIGHT, and
  keeps the filter, which turns ND into missing. As numbers, the visits of 1001 sort 2, 9, 10, so
  visit 10 carries the 71.5 of visit 9. Subject 1002 has no weight to carry.
