format: 1
profile: core
source: {path: rules/temporal.md, commit: ebb88d688d8790a2095d5ee192ec8223e5135771}
cards:
  TIME-1:
    title: Temporal operations convert no input, and a declared type decides which fields they take
  TIME-2:
    title: to_date takes the day from a datetime or from text, and partial text has none
  TIME-3:
    title: to_epoch_day numbers the days, with 1970-01-01 as 0
  TIME-4:
    title: diff counts completed calendar units between dates and exact elapsed time between datetimes
  TIME-5:
    title: Only a count of days between dates may include both end points or neither
  TIME-6:
    title: Study days run from -1 straight to 1, the reference date
  TIME-7:
    title: What collected date text may look like, and how precise it is
  TIME-8:
    title: impute fills the fields that text lacks, as far as its declared rules reach
  TIME-9:
    title: A bound moves an imputed value only within the period that was collected
  TIME-10:
    title: Month and day rules must be in range and must give a date that exists
  TIME-13:
    title: What impute and precision do with a missing source and with unreadable text
  TIME-14:
    title: shift adds days to a date, or whole seconds to a datetime
  TIME-17:
    title: duration_value turns a duration of weeks, days and clock time into a float
  TIME-18:
    title: The ADaM date and time imputation flags follow from collected precision
  TIME-19:
    title: dtc assembles date text from separate parts, up to the first missing one
  TIME-20:
    title: time_of_day counts the seconds from midnight
  TIME-21:
    title: duration_text gives each amount of time exactly one ISO 8601 spelling
  TIME-22:
    title: date_text rewrites dates typed in the listed forms as ISO 8601 text
  TIME-23:
    title: to_time gives the clock time of a datetime
    since: 0.9.0
    source: {path: rules/temporal.md, commit: 01efb48ec7835ee809ec81ee779c85da68d2302f}
  TIME-24:
    title: calendar_duration writes the years, months and days between two dates
    since: 0.9.0
    source: {path: rules/temporal.md, commit: 01efb48ec7835ee809ec81ee779c85da68d2302f}
