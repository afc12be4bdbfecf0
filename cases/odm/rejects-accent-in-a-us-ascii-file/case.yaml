format: 1
title: A file that declares US-ASCII holds no other byte, even in a comment
rules: [ODM-1]
profile: odm
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  The last comment holds a u with an umlaut, in valid UTF-8.
