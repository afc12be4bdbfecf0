format: 1
profile: core
source: {path: rules/reference/csv.md, commit: 2a97105504359264d01a524bce416278e3d54d30}
cards:
  CSV-1:
    title: Output is UTF-8 with LF line ends and no byte-order mark
  CSV-2:
    title: Output is a header line and then one record for each row
  CSV-3:
    title: Which output fields get quotes
  CSV-4:
    title: How missing and the empty string are told apart in output
  CSV-5:
    title: The written text of each type
  CSV-6:
    title: Where output.decimals is allowed, and its range
  CSV-7:
    title: With decimals, all floats have that many digits after the point
  CSV-8:
    title: Decimals affect the written file and nothing else
  CSV-9:
    title: How written floats are rounded
  CSV-10:
    title: Input is valid UTF-8, with a byte-order mark exactly when declared
  CSV-11:
    title: The line ends that input may have
  CSV-12:
    title: Bare and quoted input fields
  CSV-13:
    title: Header names are distinct and not empty, and fix the width of every record
  CSV-14:
    title: An empty input field is missing, with or without quotes
  CSV-15:
    title: The reader has no options and mends nothing
  CSV-16:
    title: The condition that each malformed file raises
  CSV-17:
    title: An output may write a dot for a missing value
    since: 0.9.0
    source: {path: rules/reference/csv.md, commit: 018515155692674a7d54640aa5f993f771c1ec0b}
  CSV-18:
    title: A fixed-width input is read by character positions
    since: 0.9.0
    source: {path: rules/reference/csv.md, commit: 018515155692674a7d54640aa5f993f771c1ec0b}
