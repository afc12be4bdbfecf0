# An AI model listed these entries from yamaa's release notes. docs/cases.md describes the format.
format: 1
source: {path: docs/releases/0.8.0.md, commit: eea4588ef4e38f3bafb76c9677f1dba267d2d651}

sections:
  Supported platforms:
    - id: platforms-of-0-8
      summary: The systems and versions of Python and R for which packages are built.
      kind: not-observable
      reason: It concerns how yamaa is built and shipped, and not what a specification gives.

  Upgrading:
    - id: parquet-output-is-compressed
      summary: Parquet output is compressed and dictionary-encoded, with the same values as before.
      kind: not-observable
      reason: The judge compares a Parquet file by its fields and values, which do not change.

  Changes:
    - id: backward-self-reads
      summary: A column can read its own values on earlier rows through row_value.
      kind: new
      cases: []

    - id: partitioned-runs-read-lookups
      summary: >-
        A driver of more than ten million records can be run in parts while other inputs are looked
        up.
      kind: changed
      uncovered: >-
        The result is the same as a whole run's. It differs only above ten million records, and a
        case is small.

    - id: thread-limit
      summary: Calls and commands take a limit on threads, which is at most four by default.
      kind: not-observable
      reason: >-
        It is an argument of the host's calls, and the notes say that results do not depend on it.

    - id: column-wise-execution
      summary: The engine works on whole columns, and reuses groupings.
      kind: not-observable
      reason: Only the speed changes, and no case is timed.

    - id: parquet-uses-threads
      summary: Parquet files are read and written on several threads.
      kind: not-observable
      reason: Only the speed changes, and no case is timed.

    - id: selection-prepares-one-spec
      summary: Selecting one specification of a project no longer prepares the others.
      kind: not-observable
      reason: Only the speed changes, and no case is timed.

    - id: boundary-version-9
      summary: A package refuses a native module from another build.
      kind: not-observable
      reason: It concerns how yamaa is built and shipped, and not what a specification gives.
