// Launchers whose kernels are not written yet.
#include "lib/generated/front_ends.h"
#include "solve/solve.cuh"
__attribute__((weak)) gpu_error gpu_asum(gpu_queue *, const gpu_asum_args *)
{
    return "not written yet";
}
__attribute__((weak)) gpu_error gpu_copy(gpu_queue *, const gpu_copy_args *)
{
    return "not written yet";
}
__attribute__((weak)) gpu_error gpu_search(gpu_queue *, const gpu_search_args *)
{
    return "not written yet";
}
__attribute__((weak)) gpu_error gpu_rot(gpu_queue *, const gpu_rot_args *)
{
    return "not written yet";
}
__attribute__((weak)) gpu_error gpu_rotg(gpu_queue *, const gpu_rotg_args *)
{
    return "not written yet";
}
__attribute__((weak)) gpu_error gpu_rotm(gpu_queue *, const gpu_rotm_args *)
{
    return "not written yet";
}
__attribute__((weak)) gpu_error gpu_rotmg(gpu_queue *, const gpu_rotmg_args *)
{
    return "not written yet";
}
__attribute__((weak)) gpu_error gpu_dgmm(gpu_queue *, const gpu_dgmm_args *)
{
    return "not written yet";
}
__attribute__((weak)) gpu_error gpu_matvec(gpu_queue *, const gpu_matvec_args *)
{
    return "not written yet";
}
__attribute__((weak)) gpu_error gpu_triangular(gpu_queue *, const gpu_triangular_args *)
{
    return "not written yet";
}
__attribute__((weak)) gpu_error gpu_rank_update(gpu_queue *, const gpu_rank_update_args *)
{
    return "not written yet";
}
__attribute__((weak)) gpu_error solve_triangular(gpu_queue &, const gpu_triangular_args &)
{
    return "not written yet";
}
