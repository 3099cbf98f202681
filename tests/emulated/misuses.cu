// Wrong uses of wmma and of cooperative groups, and two right kernels that look wrong. The argument
// names one. tests/cli/emulated_headers.sh finds the lines by their comments.
#include <cooperative_groups.h>
#include <mma.h>

using namespace nvcuda::wmma;
namespace cg = cooperative_groups;

enum Case { none, pointer, ldm, lanes, different, beyond, race, tile_race, tile_size, cases };
const char *const names[cases] = {"none",   "pointer", "ldm",       "lanes",    "different",
                                  "beyond", "race",    "tile_race", "tile_size"};

__global__ void use_matrices(Case chosen, float *out)
{
    __shared__ __align__(32) float tile[256];
    fragment<accumulator, 16, 16, 16, float> sum;
    fill_fragment(sum, 1);
    if (chosen == lanes && threadIdx.x == 31) return;
    const int offset = chosen == pointer ? 4 : chosen == different ? int(threadIdx.x) / 16 * 8 : 0;
    const int stride = chosen == ldm ? 18 : chosen == beyond ? 20 : 16;
    store_matrix_sync(tile + offset, sum, stride, mem_row_major); // store
    if (chosen != race) __syncwarp();
    out[threadIdx.x] = tile[threadIdx.x]; // read
}

__global__ void use_tiles(Case chosen, float *out)
{
    __shared__ float places[32];
    const auto tile =
        cg::tiled_partition(cg::this_thread_block(), chosen == tile_size ? 12 : 8); // partition
    places[threadIdx.x] = 1;
    tile.sync();
    out[threadIdx.x] += places[threadIdx.x ^ (chosen == tile_race ? 8 : 4)]; // neighbour
}

__device__ __attribute__((noinline)) void pass_barriers(int count, float *own)
{
    for (int i = 0; i < count; i++)
        __syncthreads();
    *own += 1;
}

__global__ void come_back_to_a_barrier(int count, float *out)
{
    pass_barriers(count, out + threadIdx.x);
    pass_barriers(count, out + threadIdx.x);
}

__device__ __attribute__((noinline)) void fill(float *array)
{
    *reinterpret_cast<float4 *>(array) = {1, 1, 1, 1};
}

// Whatever the stack's alignment, these cannot all be aligned by chance.
__global__ void fill_own_arrays(float *out)
{
    float a[5], b[5], c[5];
    fill(a);
    fill(b);
    fill(c);
    out[threadIdx.x] += a[0] + b[1] + c[threadIdx.x % 4];
}

int main(int, char **arguments)
{
    int chosen = 0;
    while (chosen < cases && strcmp(names[chosen], arguments[1]) != 0)
        chosen++;
    float *out = nullptr;
    cudaMallocManaged(&out, 32 * sizeof *out);
    use_matrices<<<1, 32>>>(Case(chosen), out);
    use_tiles<<<1, 32>>>(Case(chosen), out);
    come_back_to_a_barrier<<<1, 32>>>(2, out);
    fill_own_arrays<<<1, 32>>>(out);
    cudaDeviceSynchronize();
    printf("%g\n", out[31]);
}
