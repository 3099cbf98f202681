# Benchmark shapes for level 1, apart from scal and nrm2. A batch has 256 MiB in each operand.
version: 1
routine: [axpy, copy, swap, rot, dot, dotc, asum, iamax]
defaults:
  pointer_mode: device
  c: 0.6                                          # repeated rotations keep the data's size
  s: 0.8
cases:
  - name: long
    n: 2^26
  - name: short
    n: [1000, 2^20]
  - name: batches
    routine: [axpy, swap, dot, dotc, iamax]
    form: [batched, strided]
    items: packed
    n: [64, 4096]
    batch_count: 2^28 / (n * bytes)
