format: 1
title: A dataset may not replace an input that a parent declares
rules: [OUTPUT-9, LAYER-10]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The parent lies in standards/ and reads ../input/dm.csv. The entry writes input/dm.csv, which is
  the same file.
