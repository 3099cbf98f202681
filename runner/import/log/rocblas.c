/* rocBLAS's bench log, with a line for each call, and its profile, with a line for each kind:
 *
 *   ./rocblas-bench -f axpy -r f32_r -n 100 --alpha 2 --incx 1 --incy 1
 *   - { rocblas_function: "rocblas_saxpy", N: 100, incx: 1, incy: 1, call_count: 7 } */
#include "internal.h"

#include <ctype.h>
#include <fnmatch.h>
#include <stdlib.h>

static const synonym argument_names[] = {{"f", "function"},
                                         {"r", TYPE_OF "data"},
                                         {"precision", TYPE_OF "data"},
                                         {"compute_type", TYPE_OF "sums"},
                                         {"transposeA", "transa"},
                                         {"transposeB", "transb"},
                                         {"batch", "batch_count"},
                                         {0}};

/* What a_type, b_type and c_type are the types of. The first row that matches counts. */
static const struct {
    const char *function; /* a glob */
    const char *types[3];
} typed_operands[] = {
    {"scal*_ex", {TYPE_OF "alpha", TYPE_OF "x"}},
    {"scal*", {TYPE_OF "x", TYPE_OF "alpha"}},
    {"axpy*", {TYPE_OF "alpha", TYPE_OF "x", TYPE_OF "y"}},
    {"dot*", {TYPE_OF "x", TYPE_OF "y", TYPE_OF "result"}},
    {"nrm2*", {TYPE_OF "x", TYPE_OF "result"}},
    {"rot*_ex", {TYPE_OF "x", TYPE_OF "y", TYPE_OF "s"}},
    {"rot*", {TYPE_OF "x", TYPE_OF "c", TYPE_OF "s"}},
    {"*", {TYPE_OF "a", TYPE_OF "b", TYPE_OF "c"}},
};

/* These choose an algorithm unless they have one of the usual values. */
static const char *const choices_of_algorithm[] = {"algo", "solution_index", "flags", "math_mode"};
static const char *const usual_choices[] = {"0", "none", NULL};

/* These do not change what a call computes. */
static const char *const ignored_arguments[] = {
    "atomics_mode", "iters", "i", "cold_iters", "j", "v", "norm_check", "device", "workspace_size"};

static void name_types(struct logged_call *call, const char *function)
{
    static const char *const theirs[] = {"a_type", "b_type", "c_type"};
    if (!find_argument(call, theirs[0])) return;
    size_t row = 0;
    while (fnmatch(typed_operands[row].function, function, 0))
        row++;
    for (size_t i = 0; i < COUNT_OF(theirs) && typed_operands[row].types[i]; i++) {
        const char *type = take_argument(call, theirs[i]);
        if (type) add_argument(call, typed_operands[row].types[i], type);
    }
}

/* gemm_ex writes to a matrix D. It is C in a case, which is right if C is like D or is not read. */
static void merge_output(struct logged_call *call)
{
    static const synonym pairs[] = {
        {"d_type", TYPE_OF "c"}, {"ldd", "ldc"}, {"stride_d", "stride_c"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        const char *of_d = take_argument(call, pairs[i][0]);
        if (!of_d) continue;
        const char *of_c = take_argument(call, pairs[i][1]), *beta = find_argument(call, "beta");
        const bool reads_c = !beta || strtod(beta, NULL) != 0 || find_argument(call, "betai");
        if (of_c && strcmp(of_c, of_d) != 0 && reads_c)
            obstruct(call, "with matrices C and D that differ");
        add_argument(call, pairs[i][1], of_d);
    }
}

/* The log does not say whether trmm overwrites B, but it cannot if C has another shape. */
static void choose_trmm(struct logged_call *call, char *stem, size_t size)
{
    const bool is_named = cut_suffix(stem, "_outofplace");
    const char *ldb = find_argument(call, "ldb"), *ldc = find_argument(call, "ldc");
    if (!strstr(stem, "trmm") || !ldb || !ldc) return;
    if (is_named || strcmp(ldb, ldc) != 0) {
        strncat(stem, "_out", size - strlen(stem) - 1);
        return;
    }
    take_argument(call, "ldc");
    take_argument(call, "stride_c");
}

static void take_settings(struct logged_call *call)
{
    for (size_t i = 0; i < COUNT_OF(choices_of_algorithm); i++) {
        const char *value = take_argument(call, choices_of_algorithm[i]);
        if (value && find_word(usual_choices, value) < 0)
            add_trait(call, choices_of_algorithm[i], value);
    }
    for (size_t i = 0; i < COUNT_OF(ignored_arguments); i++)
        take_argument(call, ignored_arguments[i]);
    const char *api = take_argument(call, "api");
    call->is_wide |= api && !strcmp(api, "1");
}

static void take_rocblas_call(struct log_reader *reader, struct logged_call *call, const char *name)
{
    char stem[WORD_BYTES] = {0};
    strncpy(stem, name, sizeof stem - 1);
    call->stem = stem;
    call->is_wide = cut_suffix(stem, "_64");
    name_types(call, stem);
    cut_suffix(stem, "_ex");
    call->form = cut_suffix(stem, "_strided_batched") ? FORM_STRIDED
                 : cut_suffix(stem, "_batched")       ? FORM_BATCHED
                                                      : FORM_PLAIN;
    take_settings(call);
    merge_output(call);
    choose_trmm(call, stem, sizeof stem);
    take_call(reader->collection, call);
}

/* Without compute_type, rocblas-bench sums in the type of the data. */
static void add_usual_sums(struct logged_call *call)
{
    const char *data = find_argument(call, TYPE_OF "data");
    if (data && !find_argument(call, TYPE_OF "sums")) add_argument(call, TYPE_OF "sums", data);
}

/* People share this log after `sort | uniq -c`, which puts a count in seven columns. Returns 1 for
 * any other text, such as a time or a rank. */
static int64_t count_in_front(struct log_line line)
{
    enum { COUNT_COLUMNS = 7, MOST_DIGITS = 9 };
    size_t spaces = 0, end;
    while (spaces < line.lead_length && line.lead[spaces] == ' ')
        spaces++;
    for (end = spaces; end < line.lead_length && isdigit((unsigned char)line.lead[end]);)
        end++;
    const bool is_count =
        (spaces ? end == COUNT_COLUMNS : end >= COUNT_COLUMNS && end <= MOST_DIGITS) &&
        line.lead_length - end == strlen(" ./") && !strncmp(line.lead + end, " ./", strlen(" ./"));
    return is_count ? max64(1, strtoll(line.lead, NULL, 10)) : 1;
}

void parse_rocblas_command(struct log_reader *reader, struct log_line line)
{
    struct logged_call call;
    start_call(&call, LOG_ROCBLAS_BENCH, line.place, "rocblas-bench");
    call.count = count_in_front(line);
    /* Only the line end shows that the last number has all its digits. */
    if (!line.is_whole) obstruct(&call, GARBLED);
    if (strstr(line.text, " parent_api=")) obstruct(&call, "when rocBLAS itself called it");
    char *rest = line.text;
    for (const char *flag; (flag = strtok_r(rest, " ", &rest)) && *flag != '#';) {
        flag += strspn(flag, "-");
        if (strncmp(flag, "atomics_", strlen("atomics_")) != 0)
            add_argument(&call, replace_word(argument_names, flag), strtok_r(rest, " ", &rest));
    }
    const char *function = take_argument(&call, "function");
    if (function)
        call.function = function;
    else
        obstruct(&call, GARBLED);
    add_usual_sums(&call);
    take_rocblas_call(reader, &call, call.function);
}

void parse_rocblas_profile(struct log_reader *reader, struct log_line line)
{
    static const char separators[] = " ,:\"'";
    char *end = strchr(line.text, '}'), *rest = line.text;
    if (end) *end = '\0';
    char *function = strtok_r(rest, separators, &rest);
    struct logged_call call;
    start_call(&call, LOG_ROCBLAS_PROFILE, line.place, function ? function : "rocblas_function");
    for (const char *name; (name = strtok_r(rest, separators, &rest));)
        add_argument(&call, replace_word(argument_names, name), strtok_r(rest, separators, &rest));
    const char *stated_count = take_argument(&call, "call_count");
    int64_t count = 1;
    if (!end || !function || !cut_prefix(&function, "rocblas_") ||
        (stated_count && !read_integer(stated_count, &count)) || count < 1 || count > MAX_CALLS)
        obstruct(&call, GARBLED);
    else
        call.count = count;
    take_rocblas_call(reader, &call, function ? function : "");
}
