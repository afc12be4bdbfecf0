format: 1
title: A time column holds whole seconds
rules: [DSJSON-2, DSJSON-3]
profile: dataset-json
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  14:00:00.5 is valid in Dataset-JSON, but does not parse as a time. No column reads the field.
