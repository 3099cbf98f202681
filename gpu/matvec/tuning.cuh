// Tuning of the matrix-vector kernels, chosen on an H100.
#pragma once



// Parts should stay in L2, which grows with the chip.
constexpr int part_bytes_per_multiprocessor = 256 << 10;
