# OpenBLAS with 64-bit integers, and no suffix on the symbols.
version: 1
extends: openblas
library: [libopenblas64.so.0, libopenblas64.so]
apis: {32: null, 64: ""}

recognised_by: {symbols: [dgemm_, openblas_get_config], rank: 30}
