/* The names that suites and target files share. */
#include "routines.h"

const char *const form_names[] = {"plain", "batched", "strided", "variable", NULL};
const char *const layout_names[] = {"column", "row", NULL};
const char *const letter_case_names[] = {"upper", "lower", NULL};

const char *const guard_page_names[] = {"none", "before", "after", NULL};
const char *const launch_names[] = {"direct", "queued", "graph", "first_graph", NULL};
const char *const fork_names[] = {"none", "parent", "child", NULL};
const char *const algorithm_words[] = {"default", "heuristic", "all", NULL};
const char *const handle_names[] = {"valid", "shared", "null", NULL};

const char *const status_names[STATUS_COUNT + 1] = {
    [STATUS_SUCCESS] = "success",
    [STATUS_NOT_INITIALIZED] = "not_initialized",
    [STATUS_INVALID_ENUM] = "invalid_enum",
    [STATUS_INVALID_VALUE] = "invalid_value",
    [STATUS_NOT_SUPPORTED] = "not_supported",
    [STATUS_ALLOC_FAILED] = "alloc_failed",
    [STATUS_EXECUTION_FAILED] = "execution_failed",
};

const char *const convention_names[CONVENTION_COUNT + 1] = {
    [CONVENTION_NONE] = "none",
    [REFUSES_NULL_HANDLE] = "refuses_null_handle",
    [REFUSES_NULL_SCALARS] = "refuses_null_scalars",
    [REFUSES_NULL_OPERANDS] = "refuses_null_operands",
    [REFUSES_NULL_RESULTS] = "refuses_null_results",
    [REFUSES_ALIASING] = "refuses_aliasing",
    [REFUSES_OVERFLOW] = "refuses_overflow",
    [REFUSES_ZERO_OUTPUT_STRIDE] = "refuses_zero_output_stride",
    [REFUSES_NEGATIVE_LENGTH] = "refuses_negative_length",
    [REFUSES_ZERO_INCREMENT] = "refuses_zero_increment",
    [ZERO_LEADING_DIMENSION] = "zero_leading_dimension",
    [NEGATIVE_INCREMENTS] = "negative_increments",
    [NEGATIVE_STRIDES] = "negative_strides",
    [NULL_WHEN_EMPTY] = "null_when_empty",
    [NULL_WHEN_UNREAD] = "null_when_unread",
    [NAN_FOR_NULL_INPUT] = "nan_for_null_input",
    [ZERO_TIMES_NAN] = "zero_times_nan",
    [COPIES_SPECIAL_VALUES] = "copies_special_values",
    [IGNORES_BACKWARD_VECTORS] = "ignores_backward_vectors",
    [ZERO_ALPHA_SKIPS_X] = "zero_alpha_skips_x",
    [EMPTY_PRODUCT_LEAVES_Y] = "empty_product_leaves_y",
    [UNSYMMETRIC_PRODUCTS] = "unsymmetric_products",
    [NAN_OUTRANKS_INFINITY] = "nan_outranks_infinity",
    [XERBLA_POSITIONS] = "xerbla_positions",
    [ZERO_SCALAR_SKIPS_INPUTS] = "zero_scalar_skips_inputs",
    [REFUSES_WRONG_TRANSPOSES] = "refuses_wrong_transposes",
    [WIDE_VECTOR_OFFSETS] = "wide_vector_offsets",
    [UNALIGNED_ITEMS] = "unaligned_items",
    [THREAD_SAFE] = "thread_safe",
    [SHARED_HANDLES] = "shared_handles",
    [REPEATABLE] = "repeatable",
    [GRAPH_CAPTURE] = "graph_capture",
    [FULL_PRECISION_REDUCTIONS] = "full_precision_reductions",
    [ZERO_STRIDES] = "zero_strides",
    [ZERO_INPUT_INCREMENTS] = "zero_input_increments",
    [NORM_IGNORES_BACKWARD_VECTORS] = "norm_ignores_backward_vectors",
    [REFUSES_NULL_UPDATED_OUTPUT] = "refuses_null_updated_output",
    [SUBNORMAL_DIVISORS] = "subnormal_divisors",
    [NO_SPURIOUS_FLAGS] = "no_spurious_flags",
    [FORK_SAFE] = "fork_safe",
    [SMALL_STACKS] = "small_stacks",
    [SOLVES_BY_SUBSTITUTION] = "solves_by_substitution",
    [NAN_IN_BOTH_PARTS] = "nan_in_both_parts",
    [INFO_BLAMES_ARGUMENT] = "info_blames_argument",
    [KEEPS_OTHER_TRIANGLE] = "keeps_other_triangle",
    [EMPTY_OPERANDS] = "empty_operands",
    [FIRST_OF_EQUALS] = "first_of_equals",
    [OPTIONAL_PIVOTS] = "optional_pivots",
    [BATCH_INVARIANT] = "batch_invariant",
};
