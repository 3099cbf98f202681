/* Makes a call of matmul through cuBLASLt's descriptors. */
#include "product.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    FULL_ALIGNMENT = 256, /* in bytes; no kernel asks for more */
    FP8_ALIGNMENT = 16,   /* in bytes */
    AUX_ALIGNMENT = 8,    /* in elements; the manual demands it of the steps of aux */
    ILLEGAL = 999,        /* no option has this value */
};

struct word {
    const char *word;
    int value;
};

/* Each table ends with the value for any other word. */
static const struct word element_codes[] = {
    {"s", LT_R_32F},        {"d", LT_R_64F},        {"h", LT_R_16F},
    {"b", LT_R_16BF},       {"i8", LT_R_8I},        {"i32", LT_R_32I},
    {"e4m3", LT_R_8F_E4M3}, {"e5m2", LT_R_8F_E5M2}, {NULL, ILLEGAL}};
static const struct word element_bytes[] = {{"d", 8}, {"s", 4}, {"i32", 4},
                                            {"h", 2}, {"b", 2}, {NULL, 1}};
static const struct word transposes[] = {{"N", LT_OP_N}, {"T", LT_OP_T}, {NULL, ILLEGAL}};
static const struct word orders[] = {
    {"column", LT_ORDER_COL}, {"row", LT_ORDER_ROW}, {NULL, ILLEGAL}};
static const struct word epilogues[] = {{"none", LT_EPILOGUE_DEFAULT},
                                        {"add_bias", LT_EPILOGUE_BIAS},
                                        {"relu", LT_EPILOGUE_RELU},
                                        {"bias_relu", LT_EPILOGUE_RELU_BIAS},
                                        {"gelu", LT_EPILOGUE_GELU},
                                        {"bias_gelu", LT_EPILOGUE_GELU_BIAS},
                                        {NULL, ILLEGAL}};
static const struct word scale_modes_of_a[] = {
    {"outer", LT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F},
    {"tiles_strips", LT_MATMUL_MATRIX_SCALE_BLK128x128_32F},
    {NULL, LT_MATMUL_MATRIX_SCALE_VEC128_32F}};
static const struct word scale_modes_of_b[] = {
    {"outer", LT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F},
    {"strips_tiles", LT_MATMUL_MATRIX_SCALE_BLK128x128_32F},
    {NULL, LT_MATMUL_MATRIX_SCALE_VEC128_32F}};

static int look_up(const struct word *table, const char *word)
{
    while (table->word && strcmp(table->word, word) != 0)
        table++;
    return table->value;
}

void *function_of(const struct product *product, const char *name)
{
    void *function = dlsym(product->invocation->library, name);
    if (function) return function;
    fprintf(stderr, "the library does not export %s", name);
    exit(2);
}

static bool is_set_to(const struct product *product, enum matmul_parameter option, const char *word)
{
    return !strcmp(product->invocation->choices[option], word);
}

static bool is_fp8_code(int type)
{
    return type == LT_R_8F_E4M3 || type == LT_R_8F_E5M2;
}

static void set_attribute(struct product *product, int attribute, const void *value, size_t bytes)
{
    lt_set *set = function_of(product, "cublasLtMatmulDescSetAttribute");
    note_status(product, set(product->operation, attribute, value, bytes));
}

static void set_int32(struct product *product, int attribute, int32_t value)
{
    set_attribute(product, attribute, &value, sizeof value);
}

static void set_int64(struct product *product, int attribute, int64_t value)
{
    set_attribute(product, attribute, &value, sizeof value);
}

/* The manual demands 16-byte boundaries for FP8. The library checks them only for the matrices. */
static void check_fp8_alignment(struct product *product, enum matmul_parameter operand)
{
    const struct blassay_invocation *call = product->invocation;
    const uint64_t stride = call->batch_count > 1 ? call->strides[operand] : 0,
                   bytes = look_up(element_bytes, call->elements[operand]);
    if (is_fp8_code(product->types[MATRIX_A]) &&
        ((uintptr_t)call->pointers[operand] | stride * bytes) % FP8_ALIGNMENT)
        note_status(product, LT_STATUS_NOT_SUPPORTED);
}

static void set_pointer(struct product *product, int attribute, enum matmul_parameter operand)
{
    set_attribute(product, attribute, (const void *)&product->invocation->pointers[operand],
                  sizeof(void *));
}

static void set_element(struct product *product, int attribute, enum matmul_parameter operand)
{
    set_int32(product, attribute, look_up(element_codes, product->invocation->elements[operand]));
}

static void describe_matrix(struct product *product, int matrix, enum matmul_parameter operand,
                            int64_t rows, int64_t cols)
{
    const struct blassay_invocation *call = product->invocation;
    const bool is_strided = !strcmp(call->form, "strided");
    const int64_t ld = call->numbers[operand + 1], stride = is_strided ? call->strides[operand] : 0;
    const uint64_t bytes = look_up(element_bytes, call->elements[operand]);
    const uint64_t steps =
        (uintptr_t)call->pointers[operand] | ld * bytes | stride * bytes | FULL_ALIGNMENT;
    product->alignments[matrix] = (uint32_t)(steps & -steps);
    /* The library's sizes are unsigned. */
    if (rows < 0 || cols < 0) note_status(product, LT_STATUS_NOT_SUPPORTED);
    product->types[matrix] = look_up(element_codes, call->elements[operand]);

    lt_create_layout *create = function_of(product, "cublasLtMatrixLayoutCreate");
    lt_set *set = function_of(product, "cublasLtMatrixLayoutSetAttribute");
    note_status(product, create(&product->layouts[matrix], product->types[matrix], rows, cols, ld));
    void *layout = product->layouts[matrix];
    if (!layout) return;
    const int32_t order = look_up(orders, call->layout), items = (int32_t)call->batch_count;
    note_status(product, set(layout, LT_MATRIX_LAYOUT_ORDER, &order, sizeof order));
    if (!is_strided) return;
    if (items != call->batch_count) note_status(product, LT_STATUS_NOT_SUPPORTED);
    note_status(product, set(layout, LT_MATRIX_LAYOUT_BATCH_COUNT, &items, sizeof items));
    note_status(product,
                set(layout, LT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, &stride, sizeof stride));
}

static void describe_matrices(struct product *product)
{
    const int64_t *numbers = product->invocation->numbers;
    const int64_t m = numbers[MATMUL_M], n = numbers[MATMUL_N], k = numbers[MATMUL_K];
    const bool flips_a = is_set_to(product, MATMUL_TRANSA, "T"),
               flips_b = is_set_to(product, MATMUL_TRANSB, "T");
    describe_matrix(product, MATRIX_A, MATMUL_A, flips_a ? k : m, flips_a ? m : k);
    describe_matrix(product, MATRIX_B, MATMUL_B, flips_b ? n : k, flips_b ? k : n);
    describe_matrix(product, MATRIX_C, MATMUL_C, m, n);
    describe_matrix(product, MATRIX_D, MATMUL_D, m, n);
}

static int compute_type_of(const struct product *product)
{
    if (product->types[MATRIX_A] == LT_R_64F) return LT_COMPUTE_64F;
    if (product->types[MATRIX_A] == LT_R_8I && product->types[MATRIX_D] != LT_R_32F)
        return LT_COMPUTE_32I;
    return is_set_to(product, MATMUL_COMPUTE, "tf32") ? LT_COMPUTE_32F_FAST_TF32 : LT_COMPUTE_32F;
}

static void describe_scales(struct product *product)
{
    if (is_set_to(product, MATMUL_SCALING, "none")) return;
    set_pointer(product, LT_MATMUL_DESC_A_SCALE_POINTER, MATMUL_SCALE_A);
    set_pointer(product, LT_MATMUL_DESC_B_SCALE_POINTER, MATMUL_SCALE_B);
    if (is_set_to(product, MATMUL_SCALING, "tensor")) {
        set_pointer(product, LT_MATMUL_DESC_C_SCALE_POINTER, MATMUL_SCALE_C);
        if (is_fp8_code(product->types[MATRIX_D]))
            set_pointer(product, LT_MATMUL_DESC_D_SCALE_POINTER, MATMUL_SCALE_D);
        return;
    }
    check_fp8_alignment(product, MATMUL_SCALE_A);
    check_fp8_alignment(product, MATMUL_SCALE_B);
    const char *scaling = product->invocation->choices[MATMUL_SCALING];
    set_int32(product, LT_MATMUL_DESC_A_SCALE_MODE, look_up(scale_modes_of_a, scaling));
    set_int32(product, LT_MATMUL_DESC_B_SCALE_MODE, look_up(scale_modes_of_b, scaling));
}

/* The mask's steps are counted in bits. */
static void describe_mask(struct product *product)
{
    const struct blassay_invocation *call = product->invocation;
    const int64_t padded = call->numbers[MATMUL_M] + MATMUL_MASK_ALIGNMENT - 1;
    check_fp8_alignment(product, MATMUL_MASK);
    set_pointer(product, LT_MATMUL_DESC_EPILOGUE_AUX_POINTER, MATMUL_MASK);
    set_int64(product, LT_MATMUL_DESC_EPILOGUE_AUX_LD, padded - padded % MATMUL_MASK_ALIGNMENT);
    if (call->batch_count > 1)
        set_int64(product, LT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE,
                  (int64_t)(8 * (uint64_t)call->strides[MATMUL_MASK]));
}

static void describe_aux(struct product *product)
{
    const struct blassay_invocation *call = product->invocation;
    const int64_t stride = call->batch_count > 1 ? call->strides[MATMUL_AUX] : 0;
    if (call->numbers[MATMUL_LDAUX] % AUX_ALIGNMENT || stride % AUX_ALIGNMENT)
        note_status(product, LT_STATUS_NOT_SUPPORTED);
    check_fp8_alignment(product, MATMUL_AUX);
    set_pointer(product, LT_MATMUL_DESC_EPILOGUE_AUX_POINTER, MATMUL_AUX);
    set_int64(product, LT_MATMUL_DESC_EPILOGUE_AUX_LD, call->numbers[MATMUL_LDAUX]);
    set_int64(product, LT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE, stride);
    if (is_fp8_code(product->types[MATRIX_A]))
        set_element(product, LT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE, MATMUL_AUX);
}

static void describe_epilogue(struct product *product)
{
    const struct blassay_invocation *call = product->invocation;
    const bool has_both = is_set_to(product, MATMUL_EXTRA, "both");
    int epilogue = look_up(epilogues, call->choices[MATMUL_EPILOGUE]);
    if (strstr(call->choices[MATMUL_EPILOGUE], "bias")) {
        check_fp8_alignment(product, MATMUL_BIAS);
        set_pointer(product, LT_MATMUL_DESC_BIAS_POINTER, MATMUL_BIAS);
        if (call->batch_count > 1)
            set_int64(product, LT_MATMUL_DESC_BIAS_BATCH_STRIDE, call->strides[MATMUL_BIAS]);
        if (is_fp8_code(product->types[MATRIX_A]))
            set_element(product, LT_MATMUL_DESC_BIAS_DATA_TYPE, MATMUL_BIAS);
    }
    if (has_both || is_set_to(product, MATMUL_EXTRA, "auxiliary")) {
        if (strstr(call->choices[MATMUL_EPILOGUE], "relu")) {
            epilogue |= LT_EPILOGUE_RELU_AUX;
            describe_mask(product);
        } else if (strstr(call->choices[MATMUL_EPILOGUE], "gelu")) {
            epilogue |= LT_EPILOGUE_GELU_AUX;
            describe_aux(product);
        }
    }
    if (has_both || is_set_to(product, MATMUL_EXTRA, "maximum"))
        set_pointer(product, LT_MATMUL_DESC_AMAX_D_POINTER, MATMUL_AMAX);
    set_int32(product, LT_MATMUL_DESC_EPILOGUE, epilogue);
}

static void describe_operation(struct product *product)
{
    const struct blassay_invocation *call = product->invocation;
    product->compute_type = compute_type_of(product);
    product->scale_type = look_up(element_codes, call->elements[MATMUL_ALPHA]);
    lt_create_operation *create = function_of(product, "cublasLtMatmulDescCreate");
    note_status(product, create(&product->operation, product->compute_type, product->scale_type));
    if (!product->operation) return;
    set_int32(product, LT_MATMUL_DESC_TRANSA, look_up(transposes, call->choices[MATMUL_TRANSA]));
    set_int32(product, LT_MATMUL_DESC_TRANSB, look_up(transposes, call->choices[MATMUL_TRANSB]));
    set_int32(product, LT_MATMUL_DESC_POINTER_MODE,
              call->is_on_host[MATMUL_ALPHA] ? LT_POINTER_MODE_HOST : LT_POINTER_MODE_DEVICE);
    if (is_set_to(product, MATMUL_COMPUTE, "fast"))
        set_attribute(product, LT_MATMUL_DESC_FAST_ACCUM, &(int8_t){1}, sizeof(int8_t));
    describe_scales(product);
    describe_epilogue(product);
    /* These arguments are not always passed on as they are, so the library cannot refuse them. */
    if (is_set_to(product, MATMUL_COMPUTE, "?") || is_set_to(product, MATMUL_SCALING, "?") ||
        is_set_to(product, MATMUL_EXTRA, "?") || call->numbers[MATMUL_LDAUX] < 1 ||
        call->numbers[MATMUL_WORKSPACE_BYTES] < 0)
        product->status = LT_STATUS_NOT_SUPPORTED;
}

static void release(struct blassay_invocation *invocation)
{
    struct product *product = invocation->state;
    lt_destroy *destroy_layout = function_of(product, "cublasLtMatrixLayoutDestroy"),
               *destroy_operation = function_of(product, "cublasLtMatmulDescDestroy");
    for (int matrix = 0; matrix < MATRIX_COUNT; matrix++) {
        if (product->layouts[matrix]) destroy_layout(product->layouts[matrix]);
    }
    if (product->operation) destroy_operation(product->operation);
    free(product);
}

static int prepare(struct blassay_invocation *invocation)
{
    struct product *product = invocation->state = calloc(1, sizeof *product);
    if (!product) return LT_STATUS_ALLOC_FAILED;
    product->invocation = invocation;
    describe_matrices(product);
    describe_operation(product);
    if (product->status == LT_STATUS_SUCCESS && strcmp(invocation->algorithm, "default") != 0)
        find_algorithms(product);
    invocation->algorithms = product->descriptions;
    invocation->algorithm_count = product->algorithm_count;
    const int status = product->status;
    if (status != LT_STATUS_SUCCESS) release(invocation);
    return status;
}

static int call(struct blassay_invocation *invocation)
{
    const struct product *product = invocation->state;
    void *const *pointers = invocation->pointers, *const *layouts = product->layouts;
    lt_matmul *matmul = invocation->function;
    /* A call in place must describe C and D by one object. */
    const bool is_in_place = pointers[MATMUL_C] == pointers[MATMUL_D];
    if (is_in_place && (invocation->numbers[MATMUL_LDC] != invocation->numbers[MATMUL_LDD] ||
                        (invocation->batch_count > 1 &&
                         invocation->strides[MATMUL_C] != invocation->strides[MATMUL_D]) ||
                        product->types[MATRIX_C] != product->types[MATRIX_D]))
        return LT_STATUS_NOT_SUPPORTED;
    void *c_layout = layouts[is_in_place ? MATRIX_D : MATRIX_C];
    return matmul(
        invocation->handle, product->operation, pointers[MATMUL_ALPHA], pointers[MATMUL_A],
        layouts[MATRIX_A], pointers[MATMUL_B], layouts[MATRIX_B], pointers[MATMUL_BETA],
        pointers[MATMUL_C], c_layout, pointers[MATMUL_D], layouts[MATRIX_D],
        product->algorithm_count ? &product->algorithms[invocation->chosen_algorithm] : NULL,
        pointers[MATMUL_WORKSPACE], invocation->numbers[MATMUL_WORKSPACE_BYTES],
        invocation->stream);
}

static const struct blassay_adapter adapters[] = {{"cublaslt", prepare, call, release}, {0}};

const struct blassay_plugin blassay_plugin = {BLASSAY_PLUGIN_VERSION, NULL, adapters};
