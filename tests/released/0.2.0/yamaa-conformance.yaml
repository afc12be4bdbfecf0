format: 1
adapters:
  stored:
    batch: yamaa-duckdb run {spec}
    version: "1.0"
    profiles: [core]
