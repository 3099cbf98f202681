/* Programs include this name, and cuda_runtime.h has all that they expect of it. */
#pragma once

#include "cuda_runtime.h"
