yamaa: "1.0"
type: spec
domain: ADQS
keys: [USUBJID]

input:
  QS:
    path: input/qs.csv
    types:
      {D1: int, D2: int, D3: int, D4: int, D5: int, D6: int, D7: int, D8: int, D9: int,
       D10: int, D11: int, D12: int, D13: int, D14: int, D15: int, D16: int, D17: int, D18: int,
       D19: int, D20: int, D21: int, D22: int, D23: int, D24: int, D25: int, D26: int, D27: int,
       D28: int, D29: int, D30: int, D31: int, D32: int, D33: int, D34: int, D35: int, D36: int,
       D37: int, D38: int, D39: int, D40: int, D41: int, D42: int, D43: int, D44: int, D45: int,
       D46: int, D47: int, D48: int, D49: int, D50: int, D51: int, D52: int, D53: int, D54: int,
       D55: int, D56: int, D57: int, D58: int, D59: int, D60: int, D61: int, D62: int, D63: int,
       D64: int}

output:
  path: adqs.csv
  columns: [USUBJID, FIRST, WORST]

columns:
  - {name: USUBJID, type: str, derivation: QS.USUBJID}
  - name: FIRST
    type: int
    derivation:
      first_available:
        sources:
          [QS.D1, QS.D2, QS.D3, QS.D4, QS.D5, QS.D6, QS.D7, QS.D8, QS.D9, QS.D10, QS.D11,
           QS.D12, QS.D13, QS.D14, QS.D15, QS.D16, QS.D17, QS.D18, QS.D19, QS.D20, QS.D21,
           QS.D22, QS.D23, QS.D24, QS.D25, QS.D26, QS.D27, QS.D28, QS.D29, QS.D30, QS.D31,
           QS.D32, QS.D33, QS.D34, QS.D35, QS.D36, QS.D37, QS.D38, QS.D39, QS.D40, QS.D41,
           QS.D42, QS.D43, QS.D44, QS.D45, QS.D46, QS.D47, QS.D48, QS.D49, QS.D50, QS.D51,
           QS.D52, QS.D53, QS.D54, QS.D55, QS.D56, QS.D57, QS.D58, QS.D59, QS.D60, QS.D61,
           QS.D62, QS.D63, QS.D64]
  - name: WORST
    type: int
    derivation:
      greatest:
        sources:
          [QS.D1, QS.D2, QS.D3, QS.D4, QS.D5, QS.D6, QS.D7, QS.D8, QS.D9, QS.D10, QS.D11,
           QS.D12, QS.D13, QS.D14, QS.D15, QS.D16, QS.D17, QS.D18, QS.D19, QS.D20, QS.D21,
           QS.D22, QS.D23, QS.D24, QS.D25, QS.D26, QS.D27, QS.D28, QS.D29, QS.D30, QS.D31,
           QS.D32, QS.D33, QS.D34, QS.D35, QS.D36, QS.D37, QS.D38, QS.D39, QS.D40, QS.D41,
           QS.D42, QS.D43, QS.D44, QS.D45, QS.D46, QS.D47, QS.D48, QS.D49, QS.D50, QS.D51,
           QS.D52, QS.D53, QS.D54, QS.D55, QS.D56, QS.D57, QS.D58, QS.D59, QS.D60, QS.D61,
           QS.D62, QS.D63, QS.D64]
