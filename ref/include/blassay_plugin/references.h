/* The runner's own references, and what they read of a call.
 *
 * A reference function states one element of one output from the routine's definition, in wider
 * precision. The caller walks the elements, so no result needs storage of its own. */
#pragma once

#include <blassay_plugin/number.h>
#include <blassay_plugin/view.h>

/* One argument. Which member holds it follows from its role. */
struct ref_argument {
    int64_t number;     /* a size, or an option's letter */
    const char *choice; /* an option's, as it is spelled */
    bool is_scalar;
    bool gave_special_result; /* A reference has read NaN or infinity from `after`. */
    struct blassay_number scalar;
    struct view before; /* an operand as it was passed */
    struct view after;  /* as it came back, for results that are judged by their residual */
};

/* BLAS's usual names, by which a reference that serves several routines finds its arguments. */
enum ref_name {
    REF_N,
    REF_SIDE,
    REF_TRANS,
    REF_TRANSB,
    REF_ALPHA,
    REF_BETA,
    REF_A,
    REF_B,
    REF_X,
    REF_Y,
    REF_NAME_COUNT,
};

/* A call that has nothing but its functions yet. */
struct blassay_call ref_empty_call(void);

static inline bool ref_has(const struct blassay_call *call, enum ref_name name)
{
    return call->positions[name] >= 0;
}

static inline const struct ref_argument *ref_named(const struct blassay_call *call,
                                                   enum ref_name name)
{
    return &call->arguments[call->positions[name]];
}

static inline int64_t ref_option(const struct blassay_call *call, enum ref_name name,
                                 int64_t otherwise)
{
    return ref_has(call, name) ? ref_named(call, name)->number : otherwise;
}

typedef struct blassay_expected ref_function(const struct blassay_call *call, int output,
                                             int64_t row, int64_t col);
/* Optional: computes a whole product at once for call->product, or returns null. */
typedef struct ref_product *ref_preparation(const struct blassay_call *call);
void ref_product_free(struct ref_product *product);

/* Works out the bound, if a reference only said how its value was made. */
void ref_derive_bound(const struct blassay_call *call, int output,
                      struct blassay_expected *expected);
/* The error as a share of what is allowed. Above 1 is wrong; NaN is never returned. */
double ref_error_share(const struct blassay_expected *expected, struct blassay_number got,
                       enum element element);
/* The same bound around a value that a suite states in decimal. */
struct blassay_expected ref_known_answer(struct blassay_expected expected,
                                         struct blassay_number stated, enum element element);

ref_function ref_geam, ref_transpose, ref_dgmm;
ref_function ref_scal, ref_axpy, ref_swap, ref_dot, ref_dotc, ref_dot_in_double, ref_nrm2, ref_asum,
    ref_iamax, ref_iamin;
ref_function ref_axpby, ref_sum, ref_amax, ref_amin, ref_max, ref_min, ref_imax, ref_imin;
ref_function ref_omatcopy, ref_imatcopy, ref_multiply_3m;
ref_function ref_rot, ref_rotg, ref_rotm, ref_rotmg;
ref_function ref_multiply, ref_multiply_mixed, ref_solve, ref_rank, ref_rank_conjugate, ref_rank2,
    ref_rank2_conjugate;
ref_function ref_pack_vector, ref_unpack_vector, ref_pack_hindexed, ref_unpack_hindexed;
ref_function ref_remap, ref_rgb_to_yuv420, ref_fill_circle, ref_im2col, ref_conv2d;
ref_preparation ref_multiply_prepare, ref_solve_prepare, ref_rank_prepare,
    ref_rank_conjugate_prepare, ref_rank2_prepare, ref_rank2_conjugate_prepare;
