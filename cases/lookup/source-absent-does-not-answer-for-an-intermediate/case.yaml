format: 1
title: A source's absent value is not used when the source reads a named intermediate
rules: [LOOKUP-24]
profile: core
releases: ">=0.6.2,<0.9"
expected_from: engine
lifecycle: draft
explanation: >-
  01-102 has no event. LASTAE declares no `absent`, so the read is missing and the source's NONE is
  ignored.
informative: >-
  LOOKUP-24 gives a source's absent value to implicit joins only, the schema describes it as
  answering an implicit join or a lookup, and no rule refuses it here.
