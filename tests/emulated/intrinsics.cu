// Checks CUDA's intrinsics against their definitions. It is ordinary CUDA: that it also passes on a
// card, built by nvcc, shows that the emulated device's headers agree with NVIDIA's.
#include "atomics.cuh"
#include "floats.cuh"
#include "groups.cuh"
#include "integers.cuh"
#include "matrices.cuh"
#include "narrow_floats.cuh"
#include "warps.cuh"

int main()
{
    test_integers();
    test_floats();
    test_narrow_floats();
    test_warps();
    test_atomics();
    test_groups();
    test_matrices();
    return report();
}
