// Of this header, only the primitives are emulated.
#pragma once

#include "cuda_pipeline_primitives.h"
