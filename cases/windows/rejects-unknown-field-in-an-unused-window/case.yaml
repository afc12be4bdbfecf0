format: 1
title: The shape of a named window is checked even when nothing uses it
rules: [WINDOW-2, WINDOW-1, SCHEMA-13]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  LATER tries to extend VISITS with ref, which is no field of a window. No column refers to LATER,
  and it is refused all the same.
