// Looks a tiling up, and chooses it only if it is not there.
#include "remembered.cuh"

#include "costs.cuh"

Tiling recall_tiling(const gpu_queue &queue, const gpu_gemm_args &args)
{
    const gpu_tilings::Key key = {
        args.type, args.m,      args.n,    args.k,      args.batch_count,
        args.a.op, args.a.step, args.b.op, args.b.step, passes_over_c(args)};
    uint64_t hash = 0;
    for (const int64_t word : key)
        hash = (hash + word) * 0x9e3779b97f4a7c15;
    auto &place = queue.tilings->places[hash >> (64 - gpu_tilings::place_bits)];
    if (place.key != key) place = {key, choose_tiling(queue, args)};
    return place.tiling;
}
