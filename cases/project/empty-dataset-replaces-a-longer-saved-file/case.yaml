format: 1
title: A dataset without rows replaces the saved file, and its consumer reads none of the old rows
rules: [PROJECT-8, PROJECT-12, OUTPUT-8]
profile: project
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  dm.csv is left from an earlier run and has three subjects. The input is now a header alone, so
  both datasets are too: nothing of the longer file remains.
