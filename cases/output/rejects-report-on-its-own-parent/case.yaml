format: 1
title: A report may not replace a layer of its spec
rules: [OUTPUT-9, LAYER-2]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The parent reads dm.csv. It is YAML in a file named base.csv, and the report would replace it.
  Only a file with such a name can show this, because a report with another extension is refused for
  that.
