// Triangular solves with one right side, in any storage.
#pragma once

#include "gpu/generated/triangular.h"

gpu_error solve_triangular(gpu_queue &queue, const gpu_triangular_args &args);
