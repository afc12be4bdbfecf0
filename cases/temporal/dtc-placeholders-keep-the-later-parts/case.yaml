format: 1
title: With placeholders, dtc writes a hyphen for each missing part before the last present one
rules: [TIME-19, TIME-7]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  KEPT keeps every separator up to its last present part, and writes nothing after it. CUT stops at
  the first missing part, as by default. LEVEL reads KEPT only as far as its first hyphen. The hour
  and minute are ints, and are padded. With no part at all, the text is missing.
