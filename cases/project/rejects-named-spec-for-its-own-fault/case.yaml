format: 1
title: A spec that cannot be prepared keeps the name that its own file writes
rules: [PROJECT-5, PROJECT-6, SCHEMA-13]
profile: project
releases: ">=0.7"
expected_from: rules
lifecycle: draft
project:
  name: DM
check: refuses
explanation: >-
  dm.yaml misspells a label's field. It writes the domain DM itself, so asking for DM reports that
  fault, and not an unknown name.
