format: 1
waivers:
  - reason: The expected weight is wrong on purpose.
    column: WEIGHT
    key: {USUBJID: "001"}
    expected: 54.9
    actual: 54.4
    approved_by: Test fixture
    date: 2027-01-02
    count: 1
