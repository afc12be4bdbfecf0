format: 1
title: A run reads analysis results, and resolves nothing that they name
rules: [PROJECT-3, DEFINE-32]
profile: project
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The result names ADAE, which the section does not list. Only a submission would refuse that.
