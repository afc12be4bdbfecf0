format: 1
title: A pattern too large to compile is refused, not treated as matching nothing
rules: [TEXT-12]
profile: core
releases: ">=0.6.2"
expected_from: engine
lifecycle: draft
explanation: >-
  The nested counts ask for a thousand million digits. The run is refused although no_match could
  have answered every record.
informative: >-
  The size limit is on one engine's compiled program, and no rule says how to measure it.
