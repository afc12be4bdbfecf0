format: 1
title: A file of ASCII bytes may declare US-ASCII, in any case
rules: [ODM-1]
profile: odm
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  The restriction is on the bytes, so a character reference may name the sign for female, U+2640.
