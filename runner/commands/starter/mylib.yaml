# How to call the library. Its files lie beside this one.
version: 1
device: cuda
library: {cuda: ./libmylib_cuda.so, emulated: ./libmylib_emulated.so}
symbol: mylib_{name}      # {name} is the BLAS name, such as sgemm.
context: stream_last      # A stream follows the usual arguments.
scalars: value
options:
  trans: {N: 0, T: 1, C: 2}
statuses: {success: 0, invalid_value: 1, invalid_enum: 1, execution_failed: 2}
contract: {repeatable: true, graph_capture: true}
provides:
  gemm: {form: plain, type: s}
