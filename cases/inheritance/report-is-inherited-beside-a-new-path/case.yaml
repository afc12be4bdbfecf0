format: 1
title: A layer that renames the dataset still writes the inherited report
rules: [LAYER-5, CHECK-24]
profile: core
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  The study writes only the path. The parent's report is written too, and names the study's dataset.
  dm.csv has 15 bytes.
