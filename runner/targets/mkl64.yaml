# Intel's oneMKL with 64-bit integers: libmkl_rt, or libmkl_intel_ilp64 with its other layers.
version: 1
extends: mkl
env: {MKL_INTERFACE_LAYER: ILP64}
apis: {32: null, 64: ""}

recognised_by: {symbols: [dgemm_, MKL_Get_Version_String], rank: 30}
