/* cuBLASLt's trace, with one line for each call:
 *
 *   [TIME][cublasLt][62][Trace][cublasLtMatmul] A=0X7F00 Adesc=[type=R_32F rows=8 cols=4 ld=8]
 * B=... computeDesc=[computeType=COMPUTE_32F scaleType=R_32F transa=OP_T] algo=[...] beta=0 ...
 *
 * It leaves out each attribute that has its default value. */
#include "cublaslt.h"

#include <stdlib.h>

enum { A, B, C, D, MATRIX_COUNT };
struct matrix {
    const char *address, *type, *rows, *cols, *ld, *order, *batch_count, *batch_mode, *stride;
    const char *operation;
};

static const struct matrix_keys {
    const char *address, *type, *ld, *stride, *operation;
} keys[] = {[A] = {"a", TYPE_OF "a", "lda", "stride_a", "transa"},
            [B] = {"b", TYPE_OF "b", "ldb", "stride_b", "transb"},
            [C] = {"c", TYPE_OF "c", "ldc", "stride_c"},
            [D] = {"d", TYPE_OF "d", "ldd", "stride_d"}};

/* These do not change the product, or the compute type stands for them. The last two count only
 * with an epilogue that has taken them. */
static const char *const ignored_attributes[] = {
    "scaleType", "smCountTarget", "strategy", "fixedPoint", "specialValues", "bias", "epilogueAux"};

static struct matrix take_matrix(struct attributes *attributes, int which)
{
    static const char *const groups[] = {"Adesc", "Bdesc", "Cdesc", "Ddesc"};
    const char *group = groups[which], *operation = keys[which].operation;
    return (struct matrix){
        .address = take_attribute_or(attributes, "", keys[which].address, ""),
        .type = take_attribute_or(attributes, group, "type", ""),
        .rows = take_attribute_or(attributes, group, "rows", ""),
        .cols = take_attribute_or(attributes, group, "cols", ""),
        .ld = take_attribute_or(attributes, group, "ld", ""),
        .order = take_attribute_or(attributes, group, "order", "ORDER_COL"),
        .batch_count = take_attribute_or(attributes, group, "batchCount", "1"),
        .batch_mode = take_attribute_or(attributes, group, "batchMode", ""),
        .stride = take_attribute_or(attributes, group, "stridedBatchOffset", "0"),
        .operation =
            operation ? take_attribute_or(attributes, OPERATION, operation, "OP_N") : NULL};
}

static bool is_row_major(const struct matrix *matrix)
{
    return same_word(matrix->order, "ORDER_ROW");
}

/* A row-major matrix is the transpose of a column-major one. So a factor whose order is not that of
 * the output takes the opposite operation. */
static const char *operation_on(struct logged_call *call, const struct matrix *factor,
                                const struct matrix *output)
{
    static const synonym plain[] = {{"OP_N", "N"}, {"OP_T", "T"}, {"OP_C", "C"}, {0}};
    static const synonym flipped[] = {{"OP_N", "T"}, {"OP_T", "N"}, {0}};
    const bool is_real_conjugate = *factor->type == 'R' && same_word(factor->operation, "OP_C");
    const char *operation = is_real_conjugate ? "OP_T" : factor->operation;
    const char *letter =
        replace_word(is_row_major(factor) != is_row_major(output) ? flipped : plain, operation);
    if (letter == operation) obstruct(call, "with %s on a factor in %s", operation, factor->order);
    return letter;
}

static void add_matrix(struct logged_call *call, int role, const struct matrix *matrix,
                       const struct matrix *output)
{
    add_argument(call, keys[role].address, matrix->address);
    add_argument(call, keys[role].type, matrix->type);
    add_argument(call, keys[role].ld, matrix->ld);
    add_argument(call, keys[role].stride, matrix->stride);
    if (matrix->operation)
        add_argument(call, keys[role].operation, operation_on(call, matrix, output));
    if (!is_row_major(matrix) && !same_word(matrix->order, "ORDER_COL"))
        obstruct(call, "with a matrix in %s", matrix->order);
}

static void add_sizes(struct logged_call *call, const struct matrix *matrices, bool is_swapped)
{
    const struct matrix *a = &matrices[A], *d = &matrices[D];
    add_argument(call, "m", is_swapped ? d->cols : d->rows);
    add_argument(call, "n", is_swapped ? d->rows : d->cols);
    add_argument(call, "k", same_word(a->operation, "OP_N") ? a->cols : a->rows);
    add_argument(call, "batch_count", d->batch_count);
    call->form = *d->batch_mode                     ? FORM_BATCHED
                 : strcmp(d->batch_count, "1") != 0 ? FORM_STRIDED
                                                    : FORM_PLAIN;
}

/* Takes beta, which is ? where cuBLASLt does not know it. Returns whether C may be read. */
static bool add_beta(struct logged_call *call, struct attributes *attributes)
{
    const char *beta = take_attribute_or(attributes, "", "beta", "?");
    char *end;
    const bool is_zero = strtod(beta, &end) == 0, is_number = end > beta && !*end;
    if (is_number) add_argument(call, "beta", beta);
    return !(is_number && is_zero);
}

/* The libraries that have gemm on a GPU are column-major, so a row-major output is computed as
 * D^T = B^T A^T. */
static void add_gemm(struct logged_call *call, const struct matrix *matrices, bool reads_c)
{
    const struct matrix *d = &matrices[D];
    const bool is_swapped = is_row_major(d);
    call->stem = "gemm";
    add_matrix(call, A, &matrices[is_swapped ? B : A], d);
    add_matrix(call, B, &matrices[is_swapped ? A : B], d);
    add_matrix(call, C, d, d);
    add_sizes(call, matrices, is_swapped);
    if (reads_c && address_in(matrices[C].address) != address_in(d->address))
        obstruct(call, "which adds C to another matrix D");
}

static void add_matmul(struct logged_call *call, struct matrix *matrices, bool reads_c)
{
    struct matrix *c = &matrices[C];
    const struct matrix *d = &matrices[D];
    const bool is_like_d =
        !strcmp(c->type, d->type) && !strcmp(c->ld, d->ld) && !strcmp(c->order, d->order);
    call->stem = "matmul";
    call->is_row_major = is_row_major(d);
    /* For a C that is not read, programs pass any pointer and any description, or none. */
    if (!reads_c && address_in(c->address) != address_in(d->address)) c->address = "";
    const bool keeps_c = reads_c || is_like_d;
    for (int i = 0; i < MATRIX_COUNT; i++) {
        if (i != C || keeps_c) add_matrix(call, i, &matrices[i], d);
    }
    if (reads_c && is_row_major(c) != is_row_major(d))
        obstruct(call, "with C and D in different orders");
    add_sizes(call, matrices, false);
}

/* matmul has a key for the modes that the shipped adapter can ask for. Others become traits. */
static void add_arithmetic(struct logged_call *call, struct attributes *attributes,
                           char *compute_type)
{
    const bool is_fast = take_attribute(attributes, OPERATION, "fastAccumulationFlag");
    const bool is_tf32 = cut_suffix(compute_type, "_FAST_TF32");
    const char *type = find_argument(call, TYPE_OF "a");
    if (is_tf32 && type && same_word(type, "R_32F"))
        add_argument(call, "compute", "tf32");
    else if (is_fast && type && strstr(type, "_8F_"))
        add_argument(call, "compute", "fast");
    add_compute_type(call, compute_type);
    /* A type of 8-bit integers is known by its scalars, which may be real. */
    if (same_word(compute_type, "COMPUTE_32I") && take_argument(call, TYPE_OF "sums"))
        add_argument(call, TYPE_OF "sums", take_attribute(attributes, OPERATION, "scaleType"));
}

/* What is left of the descriptors is beyond the routine. */
static void obstruct_for_the_rest(struct logged_call *call, const struct attributes *attributes)
{
    for (const struct attribute *one = attributes->all; one < attributes->all + attributes->count;
         one++) {
        if (one->value && *one->group && !same_word(one->group, "algo") &&
            !starts_with_any(one->name, ignored_attributes, COUNT_OF(ignored_attributes)))
            obstruct(call, "with %s", one->name);
    }
}

static void read_matmul(struct logged_call *call, struct attributes *attributes)
{
    char *compute_type = take_attribute(attributes, OPERATION, "computeType");
    /* The stream comes last. */
    if (!compute_type || !take_attribute(attributes, "", "stream")) {
        obstruct(call, GARBLED);
        return;
    }
    const char *pointer_mode = take_attribute(attributes, OPERATION, "pointerMode");
    call->has_device_scalars = pointer_mode;
    if (pointer_mode && !same_word(pointer_mode, "MODE_DEVICE"))
        obstruct(call, "with the pointer mode %s", pointer_mode);

    struct matrix matrices[MATRIX_COUNT];
    for (int i = 0; i < MATRIX_COUNT; i++)
        matrices[i] = take_matrix(attributes, i);
    const bool reads_c = add_beta(call, attributes);
    /* matmul has no complex types, and the shipped adapter takes no arrays of pointers. */
    const bool is_gemm = *matrices[A].type == 'C' || *matrices[D].batch_mode;
    if (is_gemm) {
        add_gemm(call, matrices, reads_c);
        add_compute_type(call, compute_type);
    } else {
        add_matmul(call, matrices, reads_c);
        add_arithmetic(call, attributes, compute_type);
        add_fused_parts(call, attributes);
        add_argument(call, "workspace_bytes",
                     take_attribute_or(attributes, "", "workSpaceSizeInBytes", "0"));
    }
    /* An algorithm belongs to its call's mode and epilogue. */
    add_algorithm(call, attributes, !is_gemm && !call->trait_count);
    obstruct_for_the_rest(call, attributes);
}

void parse_cublaslt_line(struct log_reader *reader, struct log_line line)
{
    char *rest = strstr(line.text, "][Trace][");
    if (!rest) return;
    rest += strlen("][Trace][");
    const char *function = strsep(&rest, "]");
    const char *ending = strstr(function, "Matmul");
    const bool is_matmul = ending && !ending[strlen("Matmul")];
    /* cuBLAS calls functions with types in their names, such as cublasLtSSSMatmul. */
    const bool is_internal = is_matmul && strcmp(function, "cublasLtMatmul") != 0;

    struct logged_call call;
    start_call(&call, is_internal ? LOG_CUBLASLT_INTERNAL : LOG_CUBLASLT, line.place,
               rest ? function : "cuBLASLt");
    call.stem = function;
    struct attributes attributes;
    if (!rest) {
        obstruct(&call, GARBLED);
    } else if (is_matmul) {
        split_attributes(rest, &attributes);
        read_matmul(&call, &attributes);
    }
    take_call(reader->collection, &call);
}
