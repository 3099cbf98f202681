/* Front ends that are not written yet. */
#include "internal.h"
#pragma GCC diagnostic ignored "-Wunused-parameter"
__attribute__((weak)) blassay_status run_asum(blassay_handle handle, struct gpu_asum_args args)
{
    return BLASSAY_STATUS_EXECUTION_FAILED;
}
__attribute__((weak)) blassay_status run_copy(blassay_handle handle, struct gpu_copy_args args)
{
    return BLASSAY_STATUS_EXECUTION_FAILED;
}
__attribute__((weak)) blassay_status run_dgmm(blassay_handle handle, blassay_side side,
                                              struct gpu_dgmm_args args)
{
    return BLASSAY_STATUS_EXECUTION_FAILED;
}
__attribute__((weak)) blassay_status run_rank_update(blassay_handle handle, blassay_fill_mode uplo,
                                                     const void *alpha,
                                                     struct gpu_rank_update_args args)
{
    return BLASSAY_STATUS_EXECUTION_FAILED;
}
__attribute__((weak)) blassay_status run_rot(blassay_handle handle, const void *c, const void *s,
                                             struct gpu_rot_args args)
{
    return BLASSAY_STATUS_EXECUTION_FAILED;
}
__attribute__((weak)) blassay_status run_rotg(blassay_handle handle, struct gpu_rotg_args args)
{
    return BLASSAY_STATUS_EXECUTION_FAILED;
}
__attribute__((weak)) blassay_status run_rotm(blassay_handle handle, struct gpu_rotm_args args)
{
    return BLASSAY_STATUS_EXECUTION_FAILED;
}
__attribute__((weak)) blassay_status run_rotmg(blassay_handle handle, const void *y1,
                                               struct gpu_rotmg_args args)
{
    return BLASSAY_STATUS_EXECUTION_FAILED;
}
__attribute__((weak)) blassay_status run_search(blassay_handle handle, struct gpu_search_args args)
{
    return BLASSAY_STATUS_EXECUTION_FAILED;
}
