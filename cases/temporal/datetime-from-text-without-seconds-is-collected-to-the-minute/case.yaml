format: 1
title: A datetime that is converted, ingested or written without seconds has the precision minute
rules: [VALUE-16, TIME-7, TIME-18, COLUMN-2]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  Text to the minute has the precision minute and the time flag S, whether a column converts it or
  the input declares it a datetime. Text that writes :00 was collected to the second. The literal of
  PLANDTM has no seconds either. With `seconds_collected: false`, nothing counts as imputed.
  01-104 has two records, and takes its values, with their precision, from the one that has them.
