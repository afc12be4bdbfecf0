format: 1
title: A file that declares US-ASCII has no byte-order mark
rules: [ODM-1]
profile: odm
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  The three bytes of the UTF-8 mark are not ASCII.
