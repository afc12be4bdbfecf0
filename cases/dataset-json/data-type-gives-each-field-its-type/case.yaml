format: 1
title: Each dataType supplies a type, and null is missing in all of them
rules: [DSJSON-2, DSJSON-3, DSJSON-1, INPUT-5]
profile: dataset-json
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The spec declares no types, yet it compares AGE and the decimal BMI with numbers, and RFSTDT with
  a date. BMI is a float, so it loses its last zero. A URI is text, and targetDataType is ignored.
