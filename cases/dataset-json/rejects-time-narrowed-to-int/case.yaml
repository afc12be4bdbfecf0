format: 1
title: A time column may be declared str, and nothing else
rules: [DSJSON-2]
profile: dataset-json
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  RANDTM has the dataType time, which no longer narrows as text does.
