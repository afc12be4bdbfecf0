format: 1
title: A body receives no negative zero, and one that it returns becomes positive
rules: [VALUE-4, FUNC-7]
profile: project
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The body negates its argument, but gives 999 if it receives -0. The stored -0.0 and the literal
  -0.0 reach it as 0, and its result, -0, is held as 0.
