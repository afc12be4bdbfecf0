format: 1
profile: project
source: {path: rules/profiles/project.md, commit: aaa7d32eb0c57337d09156e6f3db16309bea916a}
cards:
  PROJECT-1:
    title: A project file counts only when the caller passes it, and follows its own schema
    statement: >-
      Use a project file only if the caller passes it: never search for one, and let no spec choose
      its own. It needs the header with `type: project`, and may have `functions`, `environments`,
      `codelists`, `study` and the sections `sdtm`, `adam` and `send`. Faults in it raise the
      ordinary schema and path conditions, before any data is read.
  PROJECT-2:
    title: Each host has its own lock, or none
    statement: >-
      `environments.python.lock` and `environments.r.lock` name the lock of each host language. Open
      and validate only the lock of the running host. If that host has none, call functions without
      checking package versions.
  PROJECT-3:
    title: To be run, a section needs nothing but its list of specs
    statement: >-
      A section can be run with only `specs`. The project's `study` and the section's `standards`
      and `define` are needed only for a submission. A run writes no Define-XML or transport file,
      and does not open the documents that a section links.
  PROJECT-4:
    title: Paths in a project file start from that file
    statement: >-
      Start each relative path in a project file, whether to a function file, lock, codelist file,
      spec or Define-XML target, at that file's folder. A file to be read that is not there fails
      with `resource_path_missing`, and no other place is tried. Paths inside a spec are unaffected.
  PROJECT-5:
    title: A listed spec is named by its domain, and no two share a name
    statement: >-
      A listed spec is known by its `domain`, which must be unique over all sections of the project.
      Two listings with one name, even of the same file, fail with `duplicate_specification_name`,
      and nothing is built.
  PROJECT-6:
    title: One listed spec can be chosen by its name
    statement: >-
      Choosing a project's spec by name gives the same result as passing that spec's file together
      with the project file. A name that no listed spec has fails with `unknown_specification_name`.
      From 0.7.0 an invalid spec can be chosen by its `domain` too, and then reports its own fault.
  PROJECT-7:
    title: A project can be checked without reading data
    statement: >-
      A project check validates each listed spec against the project, in the order `sdtm`, `adam`,
      `send` and then as listed, without reading data or running project code. It also reports
      repeated names, inputs that lack a link to their producer, and colliding output paths.
    untestable: >-
      A check is optional, so no case may vouch for this rule. An adapter that has one is judged on
      it beside the runs of the project cases.
  PROJECT-8:
    title: A run builds each spec once, and hands a producer's dataset to its consumers
    statement: >-
      Build each spec of the chosen section, or of `sdtm`, `adam` and `send` in turn, exactly once
      and in the order listed, except that a producer linked by `schema` goes before its consumers.
      A consumer whose `path` is that producer's `output.path` reads the newly built file contents
      from memory, and not from disk. Specs whose links form a cycle fail with
      `producer_workflow_cycle`.
  PROJECT-9:
    title: A producer outside the run is read from its saved file
    statement: >-
      Do not build a linked producer that is not part of the run. Read the saved file at the input's
      `path`, which must exist (`resource_path_missing`) and match the producer's declared output
      (`producer_contract_mismatch`). The consumer may not write to the producer's output or report
      path (`artifact_path_collision`).
  PROJECT-10:
    title: A dataset of the same run may be read only through a schema link
    statement: >-
      An input that has no `schema` link, and whose `path` is the `output.path` of a spec in the
      same run, fails with `unlinked_producer`, since it would read an old file. Specs that do not
      depend on that consumer are still built.
  PROJECT-11:
    title: A failed spec stops its consumers and no others
    statement: >-
      When a spec fails, go on to build every spec that does not depend on it. A consumer whose
      producer failed or was not built does not run, and fails with `producer_not_completed`, with
      no output and no report.
  PROJECT-12:
    title: Targets are distinct, and no dataset is saved unless every spec succeeds
    statement: >-
      If two outputs or reports of a run name the same file, fail with `artifact_path_collision`
      before building anything. When saving, check and stage all files first, then write them in run
      order, each report just before its dataset; if any spec failed, write only the reports. Saving
      a run that built no spec fails with `nothing_to_save`.
  PROJECT-13:
    title: A submission writes the files of each chosen section, all with one creation time
    statement: >-
      A submission builds the document and transport files of the chosen section, or of every
      section that has `define` in the order `sdtm`, `adam`, `send`, all with one creation time.
      Saving checks all targets first, then writes the sections in that order and stops at the first
      that fails. With no section to write, it fails with `nothing_to_save`.
  PROJECT-14:
    title: Only a declared section can be chosen
    statement: >-
      Choosing a section that the project file does not declare fails with `unknown_section`, before
      any spec is built. Names are case-sensitive, so `SDTM` is not `sdtm`.
  PROJECT-15:
    title: A submission refuses a dataset or an input that its run report does not describe
    statement: >-
      If a listed spec declares `output.report`, a submission reads that report, which must record a
      successful run with the same output path and row count, and the present size in bytes and
      record count of each input. The dataset must also be empty exactly when it declares
      `has_no_data`. Any mismatch fails with `stale_artifact`; file times and hashes play no part.
  PROJECT-16:
    title: A project file inherits from one parent, field by field
    statement: >-
      A project file may name one `parent`, and files merge from the oldest ancestor down: `study`,
      `environments` and the sections merge field by field, while lists and single values replace
      what they inherit. `clear` removes inherited fields first, and fails with `invalid_clear` on
      one that is required or not inherited. A bad parent fails with `invalid_parent_path`,
      `parent_not_found` or `inheritance_cycle`.
    since: 0.7.0
    source: {path: rules/profiles/project.md, commit: d20b1ffb5b1ccce7cd67eb7c1b13e03f0120475c}
conditions_left:
  producer_not_completed: It always comes with the producer's own finding, and no rule says which is first. One case accepts either.
  unsupported_operation: It reports a limit of one implementation (COLUMN-15), so no case may demand it. An informative case shows it.
