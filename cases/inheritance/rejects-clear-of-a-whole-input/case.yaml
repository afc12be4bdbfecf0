format: 1
title: clear cannot remove a whole input
rules: [LAYER-9]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  An input is a member of a collection. It is dropped when nothing reads it, and not by `clear`.
