format: 1
profile: core
source: {path: rules/formulas.md, commit: 4e2b3e06fab9e2489f30ea8959cc8d28b13d1cee}
cards:
  FORMULA-1:
    title: The grammar shared by formulas, predicates and aggregate expressions
    statement: >-
      Formulas, predicates and aggregate expressions share one small subset of SQL: literals, names,
      arithmetic, comparisons, `IN`, `BETWEEN`, `LIKE`, `IS NULL`, Boolean logic and a fixed set of
      functions and reducers. Text outside it, such as `!=` or `CASE`, is refused as
      `invalid_expression` before any name is resolved. So is a truth value used as a value, as in
      `A = TRUE`, or a value used as a condition.
  FORMULA-2:
    title: Precedence, letter case and reserved words
    statement: >-
      A sign binds first, then `*` and `/`, then `+` and `-`, then comparisons, then `NOT`, then
      `AND`, and `OR` last; operators of one level group from the left, and comparisons cannot be
      chained. Letter case matters in identifiers, but not in keywords or the names of functions and
      reducers. `AND`, `BETWEEN`, `FALSE`, `IN`, `IS`, `LIKE`, `NOT`, `NULL`, `OR` and `TRUE` can
      name a field only after a qualifier.
  FORMULA-3:
    title: How numbers, strings, dates and NULL are written, and their types
    statement: >-
      A number with a point or an exponent is a `float`, and any other is an `int` that must fit in
      64 bits with its sign (`integer_overflow`). Text goes in single quotes, with `''` for a quote
      and no backslash escapes, and `NULL` is missing. Dates are written `DATE '...'` or
      `DATETIME '...'`, from 0.9.0 times as `TIME '...'`, and an invalid one is
      `invalid_expression`.
  FORMULA-4:
    title: Predicates follow three-valued logic, and filters keep only TRUE
    statement: >-
      Comparing with a missing value gives unknown, and only `IS NULL` and `IS NOT NULL` test for
      one. `AND`, `OR` and `NOT` treat unknown as SQL does: false decides an `AND`, true decides an
      `OR`, and otherwise unknown spreads. Filters and checks treat an unknown result as they treat
      a false one.
  FORMULA-5:
    title: Which types a predicate may compare, and in what order
    statement: >-
      A predicate compares numbers with numbers by exact value, text with text by code point, and
      dates with dates or datetimes with datetimes in time order. Any other pair, such as a date
      with text or with a datetime, is refused as `incompatible_input_type` and never cast. From
      0.9.0, a filter or check is refused for this even when there are no records.
  FORMULA-6:
    title: IN and BETWEEN are shorthand for comparisons
    statement: >-
      `IN` is an `OR` of equality tests against each listed value, all of which must be comparable
      with the tested one. `BETWEEN` is `>=` the first bound `AND` `<=` the second. The `NOT` forms
      negate that result, so an unknown stays unknown.
  FORMULA-7:
    title: Wildcards and escapes in LIKE
    statement: >-
      `LIKE` matches text case-sensitively, with `%` for any run of code points and `_` for exactly
      one. Nothing escapes them, not even a backslash, unless `ESCAPE` names one character for the
      purpose. An `ESCAPE` of another length, or a pattern that ends in an unused escape character,
      is `invalid_expression`.
  FORMULA-8:
    title: str_contains tests text against a literal regular expression
    statement: >-
      In a predicate, `str_contains(source, 'pattern')` is true if the regular expression matches
      anywhere in the text, false if not, and unknown for a missing source. A source that is not
      text is `incompatible_input_type`, and a pattern that is not a valid literal is
      `invalid_expression`. A call outside a predicate, or without exactly two arguments, is
      `prohibited_function`.
  FORMULA-9:
    title: Which names an expression can read at each place in a spec
    statement: >-
      What an expression may name depends on where it is written: a lookup's filter sees the names
      that LOOKUP-8 allows, a grouped template's filter sees that template's columns, and a
      template's formula sees its own columns and its driver's fields. A column's formula sees
      columns and named intermediates, and may name an input's field only if that name is the whole
      formula (`qualified_identifier`). A bare name that is a field of a dataset in scope is
      `unresolvable_name`, and any other unavailable name is `unknown_field`.
  FORMULA-12:
    title: Arithmetic takes numbers only
    statement: >-
      Operators, signs and numeric functions accept only `int` and `float` values. Any other
      operand, such as text that looks like a number or a date in `TRTEDT + 30`, is refused as
      `incompatible_input_type`.
  FORMULA-13:
    title: The thirteen numeric functions and what each computes
    statement: >-
      `ABS`, `CEIL`, `FLOOR`, `TRUNC`, `SQRT`, `EXP`, `LN`, `LOG10`, `NORM_CDF` and `NORM_INV` take
      one argument, and `POWER`, `MOD` and `NULLIF` take two; another name or count is
      `prohibited_function`. `MOD` has the sign of its first argument, and `NULLIF` gives its first
      argument unless the two are equal, when it gives missing. Results must match bit for bit on
      all platforms, so the rule fixes the algorithms: Rust's `libm` for powers, logarithms and
      `erfc`, and AS 241 for `NORM_INV`.
  FORMULA-14:
    title: Missing passes through arithmetic and functions
    statement: >-
      If an operand of an operator or numeric function is missing, the result is missing and no
      error arises. `NULLIF` differs: a missing second argument equals nothing, so the first is
      returned.
  FORMULA-15:
    title: The arithmetic faults that stop a run
    statement: >-
      The run stops on a zero divisor in `/` or `MOD` (`division_by_zero`), `SQRT` of a negative
      number (`sqrt_of_negative`), a logarithm or `GEOMEAN` of a number that is not positive
      (`ln_of_nonpositive`), and `NORM_INV` of a number not strictly between 0 and 1
      (`invalid_probability`). It also stops on zero to a negative power or a negative base to a
      fractional one (`invalid_power`), and on an `int` beyond 64 bits, even in a running total
      (`integer_overflow`). None of these turns into missing or unknown, in a predicate or anywhere
      else.
  FORMULA-16:
    title: Rounding takes halves, and values just short of them, away from zero
    statement: >-
      All rounding takes a half away from zero, and also a value that falls short of a half by at
      most 2^-26 of the last kept place, so 2.675 becomes 2.68; a zero result has no sign.
      `round_half_away_from_zero` rounds a number (`incompatible_input_type` otherwise) to `digits`
      places, which may be negative, and gives a `float`. From 0.9.0, a half written with at most
      fifteen significant digits rounds away from zero however large the number is.
  FORMULA-17:
    title: An aggregate turns a group of records into one value
    statement: >-
      `aggregate` computes its `expr` over a group of records from one relation and gives a single
      value, and it is the only place for reducers. An `expr` that is one reducer call has the type
      that the reducer gives, and any other must be numeric.
  FORMULA-18:
    title: The fourteen reducers, the fields they read, and how quantiles are computed
    statement: >-
      The reducers are `SUM`, `COUNT`, `MIN`, `MAX`, `MEAN`, `ONLY`, `STR_JOIN`, `MEDIAN`, `Q1`,
      `Q3`, `QUANTILE`, `STDDEV`, `VARIANCE` and `GEOMEAN`, each with one argument
      (`invalid_expression`); any other, such as `AVG`, is `prohibited_function`. `STR_JOIN` needs
      `order_by` and `separator`, `QUANTILE` needs `quantile`, and `distinct` suits only a lone
      `STR_JOIN(x)` or `COUNT(x)`; a field that is lacking or unused is `unpaired_fields`. Quantiles
      are R's type 7, interpolated exactly as `x[j] + g * (x[j+1] - x[j])`.
  FORMULA-19:
    title: Totals, means and deviations are accumulated in record order
    statement: >-
      `SUM` adds the present values one by one in record order, with no reordering or error
      compensation, and `MEAN` divides that sum by their count. `VARIANCE` adds the squared
      distances from that mean in the same order and divides by n - 1, `STDDEV` is its root, and
      `GEOMEAN` is `EXP` of the mean of the logarithms. From 0.9.0, a group of equal values has
      exactly that value as its mean, and zero spread.
  FORMULA-20:
    title: ONLY demands a group of at most one record
    statement: >-
      `ONLY(x)` gives `x` from the one record that passes the filter, even if `x` is missing there.
      Two or more records stop the run as `aggregate_multiple_records`, whatever values they hold.
  FORMULA-21:
    title: A reducer cannot stand inside another
    statement: >-
      A reducer anywhere in the argument of another, as in `MAX(SUM(x))`, is refused as
      `nested_reduction`. A summary of summaries takes two specifications, the second reading the
      first one's output.
  FORMULA-22:
    title: Outside a reducer, only grouping columns can be read
    statement: >-
      In an aggregate's `expr`, a name outside every reducer must be listed in `group_by`: the
      aggregate's own, or that of its grouped template. Any other is refused as
      `aggregate_identifier_not_grouped`.
  FORMULA-23:
    title: The types that reducers take and give
    statement: >-
      `COUNT` gives an `int` and `STR_JOIN` text; `SUM`, `MIN`, `MAX` and `ONLY` keep their
      argument's type, and the other reducers give a `float`. `SUM` and the reducers that give a
      `float` need numbers, as does arithmetic on a reducer's result (`incompatible_input_type`).
      `MIN` and `MAX` need values that compare with each other (`incomparable_sources`), and the
      rest take any type.
  FORMULA-24:
    title: What reducers give for missing values and for empty groups
    statement: >-
      Reducers skip missing values, but `ONLY` and `COUNT(D.*)` see every record. With no records at
      all, every reducer gives missing, even `COUNT`; with records but no values, `COUNT(x)` gives 0
      and the other reducers of values give missing. `STDDEV` and `VARIANCE` of a single value are
      missing.
  FORMULA-26:
    title: An expression is computed in the order written, with no rearranging
    statement: >-
      An engine must perform the operations as they are written and grouped, without algebraic
      rewriting: `a / (b * b)` and `a / b / b` may differ in the last digit. The same inputs must
      always give the same result, and computing it changes nothing else. A host database's integer
      division, casts, collation, `LIKE` escapes and treatment of nulls must not show through.
  FORMULA-27:
    title: What a predicate, a formula and an aggregate may each contain
    statement: >-
      Comparisons, Boolean logic, `TRUE` and `FALSE` belong only in predicates, and an aggregate's
      `expr` also excludes text and date literals; a misplaced one is `prohibited_construct`.
      Reducers belong only in an aggregate's `expr` and `str_contains` only in a predicate; a
      misplaced call, or a function with the wrong number of arguments, is `prohibited_function`.
      Arithmetic and the numeric functions are allowed in all three.
