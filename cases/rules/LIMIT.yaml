format: 1
profile: core
source: {path: rules/limits.md, commit: 3737329884aaea2ce9b42e5ef902ad8acb7bda04}
cards:
  LIMIT-1:
    title: Going past a fixed limit is refused as engine_rejected
    since: 0.7.0
  LIMIT-2:
    title: The fixed limits on files, tables, declarations, patterns and built text
    since: 0.7.0
  LIMIT-3:
    title: A run that is divided into parts gives the result of a whole run
    since: 0.7.0
    untestable: A run is divided only above 624,640 records, and a case is small.
