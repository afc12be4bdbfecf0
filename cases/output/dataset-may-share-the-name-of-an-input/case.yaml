format: 1
title: A dataset may have the name of an input that lies in another folder
rules: [OUTPUT-9]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The spec reads input/dm.csv and writes dm.csv. These are two files, so nothing collides.
