# An AI model listed these entries, and a second model checked the list against yamaa's notes.
# docs/contributing/cases.md describes the format.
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
      summary: >-
        Parquet output is compressed and dictionary-encoded, so its bytes change but its values do
        not.
      kind: changed
      uncovered: >-
        The file shows it, but the judge compares only a Parquet file's fields and values. So an
        engine that does not compress still passes.

  Changes:
    - id: backward-self-reads
      summary: A column can read its own values on earlier rows through row_value.
      kind: new
      cases:
        - windows/history-accumulates-within-each-partition
        - windows/history-may-look-beyond-every-row
        - windows/rejects-history-before-it-was-admitted
        - windows/history-is-read-in-a-case-branch
        - windows/history-reads-two-offsets-in-tied-record-order
        - windows/history-reads-the-converted-and-handled-value
        - windows/history-carries-text-and-imputed-dates
        - windows/history-completes-between-its-inputs-and-its-readers
        - windows/history-orders-its-members-by-what-they-read
        - windows/backward-read-names-a-later-column
        - windows/rejects-forward-read-of-a-later-column
        - windows/history-runs-over-templates-of-one-driver
        - windows/history-may-complete-before-a-key
        - windows/history-of-no-rows-is-empty
        - windows/rejects-history-at-its-first-failure-in-causal-order
        - windows/rejects-history-before-it-checks-a-member
        - windows/rejects-history-that-breaks-its-check
        - windows/rejects-history-that-looks-forward
        - windows/rejects-history-with-a-window-filter
        - windows/rejects-history-over-two-orders
        - windows/rejects-history-ordered-by-a-member
        - windows/rejects-history-beside-another-window
        - windows/rejects-history-over-two-partitions
        - windows/rejects-history-beside-a-forward-read
        - windows/rejects-history-with-a-cycle-on-the-current-row
        - windows/rejects-history-of-a-key
        - windows/rejects-history-through-an-aggregate
        - windows/rejects-history-through-a-lookup
        - windows/rejects-history-in-a-row-template
        - windows/rejects-history-over-two-drivers
      uncovered: >-
        WINDOW-12 does not say whether a member of a group may hold a lookup, an aggregate or a
        function that reads no member.

    - id: partitioned-runs-read-lookups
      summary: >-
        A driver of more than ten million records can be run in parts while other inputs are looked
        up.
      kind: changed
      uncovered: >-
        The result is the same as a whole run's. It differs only above ten million records or 640
        million cells, and a case is small.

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
      summary: >-
        Selecting one specification of a project no longer prepares the others, if their own files
        state their domains.
      kind: not-observable
      reason: Only the speed changes, and no case is timed.

    - id: boundary-version-9
      summary: A package refuses a native module from another build.
      kind: not-observable
      reason: It concerns how yamaa is built and shipped, and not what a specification gives.

  Known issues:
    - id: known-issues-of-0-8
      summary: The command-line programs are still unsigned, and the YAML reader is a patched copy.
      kind: not-observable
      reason: It concerns how yamaa is built and shipped, and not what a specification gives.
