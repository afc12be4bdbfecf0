format: 1
title: An inherited field of output must fit the fields that a layer writes
rules: [LAYER-5, CSV-8]
profile: parquet
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  The study changes the path to a Parquet file, and inherits the parent's decimals, which only CSV
  takes.
