format: 1
title: When a consumer fails, neither its saved dataset nor its producer's is replaced
rules: [PROJECT-12, OUTPUT-8]
profile: project
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  DM builds, but ADSL's check refuses the age of 17. dm.csv and adsl.csv are left from an earlier
  run and agree with each other, so replacing dm.csv alone would part them.
