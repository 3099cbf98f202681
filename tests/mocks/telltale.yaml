# The library of telltale_kernels.cu. Give its file with --lib.
device: cuda
library: {cuda: none, emulated: none}
symbol: telltale_{name}
context: stream_last
scalars: value
contract: {repeatable: true}
