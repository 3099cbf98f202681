/* CUDA for the emulated device. blassay-emulate includes this before each .cu file, as nvcc does.
 */
#pragma once

#include "cuda_runtime_api.h"
#include "library_types.h"

#ifdef __CUDACC__
/* This comes first, so that the C++ library sees the device's functions too. */
#include "emulated/c_library.h"

#include "emulated/atomics.h"
#include "emulated/conversions.h"
#include "emulated/fast_math.h"
#include "emulated/integers.h"
#include "emulated/math.h"
#include "emulated/memory.h"
#include "emulated/min_max.h"
#include "emulated/packed_integers.h"
#include "emulated/rounded_arithmetic.h"
#include "emulated/threads.h"
#endif

#ifdef __cplusplus
#include "emulated/typed_runtime.h"
#endif
