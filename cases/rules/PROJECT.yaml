format: 1
profile: project
source: {path: rules/profiles/project.md, commit: aaa7d32eb0c57337d09156e6f3db16309bea916a}
cards:
  PROJECT-1:
    title: A project file counts only when the caller passes it, and follows its own schema
  PROJECT-2:
    title: Each host has its own lock, or none
  PROJECT-3:
    title: To be run, a section needs nothing but its list of specs
  PROJECT-4:
    title: Paths in a project file start from that file
  PROJECT-5:
    title: A listed spec is named by its domain, and no two share a name
  PROJECT-6:
    title: One listed spec can be chosen by its name
  PROJECT-7:
    title: A project can be checked without reading data
    untestable: >-
      A check is optional, so no case may vouch for this rule. An adapter that has one is judged on
      it beside the runs of the project cases.
  PROJECT-8:
    title: A run builds each spec once, and hands a producer's dataset to its consumers
  PROJECT-9:
    title: A producer outside the run is read from its saved file
  PROJECT-10:
    title: A dataset of the same run may be read only through a schema link
  PROJECT-11:
    title: A failed spec stops its consumers and no others
  PROJECT-12:
    title: Targets are distinct, and no dataset is saved unless every spec succeeds
  PROJECT-13:
    title: A submission writes the files of each chosen section, all with one creation time
  PROJECT-14:
    title: Only a declared section can be chosen
  PROJECT-15:
    title: A submission refuses a dataset or an input that its run report does not describe
  PROJECT-16:
    title: A project file inherits from one parent, field by field
    since: 0.7.0
    source: {path: rules/profiles/project.md, commit: d20b1ffb5b1ccce7cd67eb7c1b13e03f0120475c}
conditions_left:
  producer_not_completed: It always comes with the producer's own finding, and no card says which is first. One case accepts either.
  unsupported_operation: It reports a limit of one implementation (COLUMN-15), so no case may demand it. An informative case shows it.
