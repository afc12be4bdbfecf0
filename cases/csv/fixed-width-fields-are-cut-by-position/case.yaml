format: 1
title: A fixed-width field is the characters at its positions, without outer spaces
rules: [CSV-18, INPUT-7, INPUT-8]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  There is no header, and fields may touch. Zürich takes its six positions although it has seven
  bytes, and so does the text with a character beyond 16 bits. Commas and quotes are plain
  characters. Position 15 and all after 31 are read by no field. Only outer spaces go, so the tab
  stays. A blank field is missing, whatever its type.
