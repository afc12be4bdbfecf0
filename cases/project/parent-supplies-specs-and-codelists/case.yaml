format: 1
title: A project inherits what it leaves out, and each path starts from the file that writes it
rules: [PROJECT-16, PROJECT-4]
profile: project
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  The root, in company/, lists a codelist file beside itself. The parent, in study/, lists DM beside
  itself. The entry adds the adam section, and both datasets are built. DM binds the root's list
  SEX.
