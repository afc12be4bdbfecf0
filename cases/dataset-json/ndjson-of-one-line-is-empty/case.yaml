format: 1
title: A newline-delimited file with only its first line is an empty input
rules: [DSJSON-1, LOOKUP-24]
profile: dataset-json
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The first line counts no records, and none follows. DD keeps its two columns, so the join is valid
  and each subject takes `absent`.
