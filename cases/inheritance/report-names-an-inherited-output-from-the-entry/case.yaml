format: 1
title: The report names an inherited output from the entry's folder, and an input as declared
rules: [CHECK-24, LAYER-10]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The parent lies in standards/ and writes ../adsl.csv, which the resolved spec holds as adsl.csv.
  An input's DETAILS keep the path as it was declared. dm.csv has 15 bytes.
