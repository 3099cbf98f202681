/* Many outputs are a short sum of scaled inputs, with one rule for the bound of all elements. A
 * tight loop can then clear most elements, and spare them the far slower reference. It never
 * blames one. */
#pragma once

#include <blassay_plugin/references.h>

enum { MAX_ADDENDS = 16 };

/* A plain matrix, or a row or a column of one that is repeated. */
struct strided {
    const char *first; /* null for a matrix of ones */
    int64_t row_bytes, col_bytes;
    bool is_conjugated;
};

/* scalar * elements(row, col) * weights(0, col) */
struct addend {
    struct blassay_number scalar;
    struct strided elements, weights;
};

struct combination {
    enum element element; /* of the output and of all addends */
    int count;
    struct addend addends[MAX_ADDENDS];
    struct blassay_number old_scalar; /* of the old output, which may have any structure */
    long double allowed_by_size;      /* the bound over the sum of the sizes of the terms */
};

/* False unless the reference is a known one, and the call's data are ordinary random ones. */
bool find_combination(ref_function *reference, const struct blassay_call *call, int output,
                      struct combination *combination);
/* Takes the rule for the bound from what the reference expects of one element. False if that
 * element does not show it, or if the two disagree on its value. */
bool calibrate_combination(struct combination *combination, const struct ref_argument *output,
                           struct position at, const struct blassay_expected *expected);
/* Of `count` stored elements from `at` downwards, returns how many in a row are sure to have an
 * error of at most this share of their bound. */
int64_t clear_elements(const struct combination *combination, const struct ref_argument *output,
                       struct position at, int64_t count, double share);

/* For the functions below. `op` is 'N', 'T' or 'C'. The result is unusable, and add_addend refuses
 * it, unless the matrix is plain. */
struct strided strided_of(const struct combination *combination, const struct view *view,
                          int64_t op);
/* A zero scalar adds nothing. False if the addend cannot be taken. */
bool add_addend(struct combination *combination, struct addend addend);

/* The same for scalar * op(argument). */
bool add_scaled(struct combination *combination, struct blassay_number scalar,
                const struct ref_argument *argument, int64_t op);

/* Each describes the references of its name. They are false if this call is not a combination. */
typedef bool ref_combiner(const struct blassay_call *call, int output,
                          struct combination *combination);
ref_combiner combine_scal, combine_axpy, combine_swap, combine_dgmm, combine_rot, combine_rotm,
    combine_geam, combine_transpose, combine_multiply, combine_rank, combine_rank_conjugate,
    combine_rank2, combine_rank2_conjugate;
