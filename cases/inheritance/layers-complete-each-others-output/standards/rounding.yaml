yamaa: "1.0"
type: spec

output: {path: adsl.csv, decimals: 2}
