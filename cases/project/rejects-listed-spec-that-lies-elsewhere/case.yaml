format: 1
title: A listed spec is not searched for
rules: [PROJECT-4]
profile: project
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  The project lists dm.yaml, but the file is sdtm/dm.yaml.
