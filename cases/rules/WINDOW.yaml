format: 1
profile: core
source: {path: rules/windows.md, commit: c2e61a23287e6110761fe5dfdcefbe818359f0de}
cards:
  WINDOW-1:
    title: A window is written inline or named whole, with no overrides and no chains of names
  WINDOW-2:
    title: After inheritance, each use of a window's name stands for its own copy of the settings
  WINDOW-3:
    title: Which rows a window sees, and how group_by divides them
  WINDOW-4:
    title: Rows outside a window's filter stay in the output, unseen by the window and with no result
  WINDOW-5:
    title: Every window operation needs an order, which for a baseline begins with its date
  WINDOW-6:
    title: row_number separates tied rows by construction order, while rank keeps them together
  WINDOW-7:
    title: row_value reads a row a fixed number of places before or after
  WINDOW-8:
    title: locf takes the most recent value that is not missing
  WINDOW-9:
    title: The baseline is the one last value up to the reference date
  WINDOW-10:
    title: Numbering gives integers, and a value read from another row keeps its type and precision
  WINDOW-11:
    title: A column's window may name a driver's field only if all rows come from that driver
  WINDOW-12:
    title: Columns may depend on their own values in earlier rows of one window
    since: 0.8.0
    source: {path: rules/windows.md, commit: 858983a896c88e6aa071a714388822c3ce59b20e}
