format: 1
title: A saved file that the run rebuilds is not read, even for its header
rules: [PROJECT-8, PROJECT-12, FILE-3]
profile: project
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The dm.csv of an earlier run has other columns and an unclosed quote. ADSL reads what this run
  builds in its place, and the save replaces it.
