format: 1
title: A spec that cannot be prepared has no name
rules: [PROJECT-5, PROJECT-6]
profile: project
releases: ">=0.6.2,<0.7"
expected_from: rules
lifecycle: draft
project:
  name: DM
explanation: >-
  dm.yaml misspells a label's field, so the project does not know the name DM.
informative: >-
  The rules of 0.6.2 do not say whether such a spec has a name. The notes of 0.7.0 say that it had
  none.
