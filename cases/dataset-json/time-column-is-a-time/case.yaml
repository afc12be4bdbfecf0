format: 1
title: The dataType time supplies a time, unless it is declared str
rules: [DSJSON-2, DSJSON-3]
profile: dataset-json
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  RANDTM is a time, so it compares with a TIME literal and gains its seconds as text. DOSETM is
  declared str and stays as stored, fraction and all. VISITTM is a string narrowed to a time.
