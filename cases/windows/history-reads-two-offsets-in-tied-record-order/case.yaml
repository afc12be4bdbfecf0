format: 1
title: A group reads several offsets, and rows that tie keep their record order
rules: [WINDOW-12, VALUE-23]
profile: core
releases: ">=0.8"
expected_from: rules
lifecycle: draft
explanation: >-
  There is one partition, and every DOSE is 1, so the rows keep their stored order. Each TERM is the
  sum of the two before it, starting from 1 and 1.
