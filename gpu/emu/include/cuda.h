/* Programs often include this for the version alone. The driver API is not emulated. */
#pragma once

#include "cuda_runtime_api.h"

#include <stdint.h>

#define CUDA_VERSION CUDART_VERSION
