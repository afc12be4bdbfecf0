format: 1
profile: core
source: {path: rules/values.md, commit: 1cb9d2f9fd94f869904eb9ffe58dfb49d4b19ba3}
cards:
  VALUE-1:
    title: The column types are str, int, float, date and datetime, and each can be missing
    statement: >-
      Each column is declared as `str`, `int`, `float`, `date` or `datetime`, and any of them may
      hold a missing value. Another type, Boolean included, is refused as `value_not_permitted`.
      Release 0.9.0 adds the type `time`.
  VALUE-2:
    title: Operations take their inputs as typed and refuse the wrong type
    statement: >-
      No operation casts an input to make it fit: an input of the wrong type is refused as
      `incompatible_input_type`. Only the finished result of a derivation is converted, to the type
      of its column.
  VALUE-3:
    title: One table says which results convert to which column types
    statement: >-
      A result converts to its column's type as follows: text is parsed; a number, date or datetime
      can become text; `int` and `float` convert to each other; and missing stays missing. Any other
      change of type, any Boolean and any value that does not parse or fit is `conversion_failed`,
      unless `unconvertible` supplies a replacement. From 0.9.0, a `time` converts to and from text
      only.
  VALUE-4:
    title: Infinity and NaN turn into missing wherever they arise
    statement: >-
      An infinity or NaN is replaced by missing as soon as it appears: in YAML, in an input, in
      parsed text, after each numeric step, or as a function's result. Nothing downstream ever sees
      one, and checks that forbid missing values reject it. Text such as `.inf` stays text unless it
      is parsed as a number.
  VALUE-5:
    title: Integers have 64 bits, and a literal or result beyond them is an error
    statement: >-
      An `int` lies between -2^63 and 2^63 - 1, and a `float` is an IEEE 754 double. An integer
      literal outside that range is refused in validation as `integer_overflow`, whatever the
      column's type. An integer sum, difference or product outside it stops the run with the same
      condition.
  VALUE-6:
    title: Which spellings of a number are read from text
    statement: >-
      Numeric text is an optional sign, digits, an optional point followed by digits, and an
      optional exponent, with no blanks around it. YAML's spellings of infinity and NaN, such as
      `.inf` and `.nan`, give missing, and anything else is `conversion_failed`. From 0.9.0, `.5`
      and `5.` are numbers, and text too large for a float, such as `1e400`, fails instead of giving
      missing.
  VALUE-7:
    title: Only a whole number within range becomes an int
    statement: >-
      An `int` column takes 2.0 as 2, but 2.5 is `conversion_failed` and becomes neither 2 nor 3. A
      whole number that does not fit in 64 bits fails in the same way.
  VALUE-8:
    title: How an int becomes a float, and how numbers are written as text
    statement: >-
      An `int` becomes the nearest double, which is exact below 2^53, and is written as plain
      decimal digits. A `float` is written with the fewest significant digits that read back as the
      same double, with no exponent and no final `.0`. From 0.9.0, zero is never written with a
      minus sign. Before 0.9.0, yamaa writes a negative zero as `-0`, though no rule demands it.
  VALUE-9:
    title: Rounding for display leaves the values in use untouched
    statement: >-
      Formulas, comparisons, checks and dependent columns all work with the full value. Rounding for
      a CSV file happens once, as the cell is written, and neither it nor the rounding used to
      compare a function's results alters any value.
  VALUE-10:
    title: Which operators and functions give an int, and which a float
    statement: >-
      `+`, `-`, `*`, `ABS`, `MOD` and `NULLIF` give an `int` if all operands are `int`, and
      otherwise a `float`. `/` turns both sides into doubles first, so `7 / 2` is 3.5. All other
      numeric functions give a `float`, including `CEIL`, `FLOOR` and `TRUNC`.
  VALUE-11:
    title: Text is Unicode scalar values, and ill-formed text is refused on entry
    statement: >-
      Text may hold any Unicode code point, assigned or not, except a surrogate. Badly encoded bytes
      or a surrogate are refused as `invalid_text` where they enter, and are never repaired, dropped
      or read in the machine's default encoding.
  VALUE-12:
    title: Equal texts have the same code points, with no normalization or folding
    statement: >-
      Comparisons, joins, groups, keys and checks all treat any difference in code points as a
      different text. No step normalizes Unicode or applies a locale, so a precomposed letter
      differs from the same letter with a combining accent.
  VALUE-13:
    title: Dates and datetimes cover the Gregorian calendar from year 1 to 9999
    statement: >-
      A `date` is any day of the Gregorian calendar, extended backwards, from year 1 to 9999. A
      `datetime` adds a clock time from 00:00:00 to 23:59:59, and every such reading is valid, since
      daylight saving plays no part. From 0.9.0, a `time` holds the clock time alone.
  VALUE-14:
    title: A datetime is a wall-clock reading in whole seconds, without a zone
    statement: >-
      A datetime has no time zone and nothing finer than a second. Text with a zone, an offset or a
      fraction of a second is refused as a datetime, and is never adjusted or rounded to fit.
  VALUE-15:
    title: The one spelling from which a date or a datetime is read
    statement: >-
      A date is read only from `YYYY-MM-DD`, and a datetime only from `YYYY-MM-DDThh:mm` or
      `YYYY-MM-DDThh:mm:ss`, with every field at full width and omitted seconds taken as 00. Any
      other text, or an impossible value such as February 30 or hour 24, is `conversion_failed`.
      From 0.9.0, a `time` is read from `hh:mm` or `hh:mm:ss`.
  VALUE-16:
    title: A date or datetime remembers how much of it was collected
    statement: >-
      Each date or datetime is complete, and also carries the finest field that was really
      collected: `year`, `month`, `day`, `hour`, `minute`, `second` or `none`. `impute` takes this
      from its text, or gives `none` to a fallback, and copying, choosing or shifting a value keeps
      it. A parsed date has `day` and a parsed datetime `second`, or from 0.9.0 `minute` if its text
      had no seconds.
  VALUE-17:
    title: The one spelling in which a date or a datetime is written
    statement: >-
      In a file or as text, a date is always `YYYY-MM-DD` and a datetime always
      `YYYY-MM-DDThh:mm:ss`, seconds included; from 0.9.0 a `time` is `hh:mm:ss`. Collected
      precision is lost when a value becomes text, is written out or is passed to a project
      function.
  VALUE-18:
    title: Dates and datetimes are neither interchangeable nor numbers
    statement: >-
      Converting a date to a datetime, or a datetime to a date, is `conversion_failed`. Neither can
      be an operand of arithmetic: differences and moves need the temporal operations, such as
      `diff` and `shift`.
  VALUE-19:
    title: Numbers compare by exact value, and other types only with their own
    statement: >-
      An `int` and a `float` compare by their exact values, without first making the integer a
      double, so 9007199254740993 exceeds 9007199254740992.0. Any other mix of types is refused as
      `incompatible_input_type`, or in `greatest` and `least` as `incomparable_sources`. When those
      two operations meet equal values, they return the one listed first.
  VALUE-20:
    title: Text is ordered by code point
    statement: >-
      Texts are ordered by the first code point at which they differ, and a text sorts before any
      longer one that begins with it. Locale, letter case folding and UTF-16 code units play no
      part, so `Z` comes before `a`.
  VALUE-21:
    title: Dates and datetimes are ordered in time, imputed or not
    statement: >-
      Of two dates, or two datetimes, the earlier is the smaller. An imputed value compares as the
      full value that it became, whatever its collected precision.
  VALUE-22:
    title: Direction and the place of missing values in an order term
    statement: >-
      Order terms apply from first to last, each ascending unless it has `direction: desc`. Missing
      counts as the smallest value, so it comes first when ascending and last when descending.
      `nulls: first` or `nulls: last` fixes its place regardless of direction. A term is a bare
      name, or a mapping that gives the name under the key `variable`.
  VALUE-23:
    title: A sort leaves tied rows in the order they were built
    statement: >-
      Sorting is stable: rows that tie on all terms stay in the order in which they were built, in
      windows too. A tie is not an error, and must come out the same on every run.
  VALUE-24:
    title: A conversion that could never succeed is refused before data is read
    statement: >-
      If none of the types that a derivation can give converts to its declared type, as with a study
      day in a `date` column, validation refuses it as `conversion_failed` without reading a record.
      A derivation that has `unconvertible`, or that is always missing, is not refused.
  VALUE-25:
    title: Missing differs from every value, the empty string included
    statement: >-
      Missing is a single value that every type can hold, and it is not the empty string, zero or
      any other text or number. YAML null, `NULL` in a formula, a stored null and an empty input
      field all stand for it. Each operation's own rule says how it treats a missing input.
