version: 1
library: libarithmetics.so
symbol: "{name}_"
calling: fortran
configurations:
  plain: {env: {ARITHMETIC: plain}}
  tf32: {env: {ARITHMETIC: tf32}}
  split: {env: {ARITHMETIC: split}}
  half-inputs: {env: {ARITHMETIC: half-inputs}}
  half-sums: {env: {ARITHMETIC: half-sums}}
  bfloat-sums: {env: {ARITHMETIC: bfloat-sums}}
  float-inputs: {env: {ARITHMETIC: float-inputs}}
  float-sums: {env: {ARITHMETIC: float-sums}}
  half-inputs-lost-term: {env: {ARITHMETIC: half-inputs-lost-term}}
  truncating: {env: {ARITHMETIC: truncating}}
  short-sums: {env: {ARITHMETIC: short-sums}}
  long-sums: {env: {ARITHMETIC: long-sums}}
  flushing-inputs: {env: {ARITHMETIC: flushing-inputs}}
  flushing-results: {env: {ARITHMETIC: flushing-results}}
  fixed-point: {env: {ARITHMETIC: fixed-point}}
  short-fixed-point: {env: {ARITHMETIC: short-fixed-point}}
  evened-fixed-point: {env: {ARITHMETIC: evened-fixed-point}}
  strassen: {env: {ARITHMETIC: strassen}}
  evened-strassen: {env: {ARITHMETIC: evened-strassen}}
  wrong: {env: {ARITHMETIC: wrong}}
  crashing: {env: {ARITHMETIC: crashing}}
