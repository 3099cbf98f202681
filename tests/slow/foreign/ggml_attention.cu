// Two more instances of ggml's wmma kernel, built to ignore its race so that its results are seen.
#include "ggml-cuda/fattn-wmma-f16.cuh"

DECL_FATTN_WMMA_F16_CASE(64, 32, float);
DECL_FATTN_WMMA_F16_CASE(64, 8, half);
