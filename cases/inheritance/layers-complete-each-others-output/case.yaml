format: 1
title: No layer's output needs to be complete
rules: [LAYER-5, LAYER-7, FILE-2]
profile: core
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  The parent gives the columns and relative_to, and a fragment the path and two decimals. The
  parent's relative_to governs the fragment's path, so the dataset lies beside the entry and not in
  standards/.
