format: 1
title: The name of a spec that cannot be prepared must still be unique
rules: [PROJECT-5]
profile: project
releases: ">=0.7"
expected_from: rules
lifecycle: draft
project:
  name: DM
explanation: >-
  draft.yaml misspells a label's field, and writes the domain DM as dm.yaml does. Two listings have
  that name, so selecting by name fails.
