format: 1
title: A feedback group waits for what it reads, and its readers wait for the group
rules: [WINDOW-12, COLUMN-5]
profile: core
releases: ">=0.8"
expected_from: rules
lifecycle: draft
explanation: >-
  PREVDOSE and CUMDOSE form the group. DAILY and TWICE are declared between them: the group needs
  DAILY, and TWICE needs the group. The daily doses 20, 40 and 10 add up to 20, 60 and 70. NEXTCUM
  looks forward, which is allowed outside the group.
