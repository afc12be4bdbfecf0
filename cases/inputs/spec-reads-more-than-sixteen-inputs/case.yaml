format: 1
title: A spec may read more than sixteen inputs
rules: [LIMIT-2]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  DM and seventeen aliases of one file make eighteen inputs. Each alias gives its column the same
  score.
