format: 1
title: A spec that cannot be prepared takes no name from its parent
rules: [PROJECT-5, PROJECT-6]
profile: project
releases: ">=0.7"
expected_from: rules
lifecycle: draft
project:
  name: DM
explanation: >-
  dm.yaml misspells a label's field, and only its parent writes the domain DM. So the project does
  not know that name.
