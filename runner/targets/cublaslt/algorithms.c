/* Lists cuBLASLt's algorithms for a call, names them, and finds one by its name. */
#include "product.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

enum { MOST_OFFERS = 16, MOST_IDS = 128, MOST_CHOICES = 1024 };
/* For each id, `all` tries so many configurations, and keeps so many. */
enum { MOST_TRIES = 4096, MOST_OF_ONE_ID = 12 };

/* A configuration is an array by attribute. Its name has a word and a number for each. */
enum { SETTING_COUNT = LT_ALGO_CONFIG_CLUSTER_SHAPE_ID + 1 };
static const struct {
    const char *word;
    size_t bytes;
} settings[SETTING_COUNT] = {
    [LT_ALGO_CONFIG_ID] = {"id", 4},
    [LT_ALGO_CONFIG_TILE_ID] = {".tile", 4},
    [LT_ALGO_CONFIG_SPLITK_NUM] = {".split", 4},
    [LT_ALGO_CONFIG_REDUCTION_SCHEME] = {".reduction", 4},
    [LT_ALGO_CONFIG_CTA_SWIZZLING] = {".swizzle", 4},
    [LT_ALGO_CONFIG_CUSTOM_OPTION] = {".option", 4},
    [LT_ALGO_CONFIG_STAGES_ID] = {".stages", 4},
    [LT_ALGO_CONFIG_INNER_SHAPE_ID] = {".inner", 2},
    [LT_ALGO_CONFIG_CLUSTER_SHAPE_ID] = {".cluster", 2},
};

union setting {
    int32_t wide;
    uint16_t narrow;
};

static bool sums_in_output_type(const int32_t *configuration)
{
    return configuration[LT_ALGO_CONFIG_REDUCTION_SCHEME] &
           (LT_REDUCTION_SCHEME_INPLACE | LT_REDUCTION_SCHEME_OUTPUT_TYPE);
}

static void add_algorithm(struct product *product, const struct lt_algorithm *algorithm)
{
    lt_get *get = function_of(product, "cublasLtMatmulAlgoConfigGetAttribute");
    struct blassay_algorithm *description = &product->descriptions[product->algorithm_count];
    product->algorithms[product->algorithm_count++] = *algorithm;
    int32_t configuration[SETTING_COUNT];
    for (int i = 0; i < SETTING_COUNT; i++) {
        union setting value = {0};
        size_t written;
        note_status(product, get(algorithm, i, &value, settings[i].bytes, &written));
        configuration[i] = settings[i].bytes == sizeof value.wide ? value.wide : value.narrow;
        const size_t length = strlen(description->name);
        snprintf(description->name + length, sizeof description->name - length, "%s%d",
                 settings[i].word, configuration[i]);
    }
    description->may_sum_in_output_type = sums_in_output_type(configuration);
}

static void add_offers(struct product *product)
{
    lt_create_preference *create = function_of(product, "cublasLtMatmulPreferenceCreate");
    lt_set *set = function_of(product, "cublasLtMatmulPreferenceSetAttribute");
    lt_heuristic *ask = function_of(product, "cublasLtMatmulAlgoGetHeuristic");
    lt_destroy *destroy = function_of(product, "cublasLtMatmulPreferenceDestroy");
    void *preference = NULL, *const *layouts = product->layouts;
    note_status(product, create(&preference));
    if (!preference) return;
    const uint64_t bytes = product->invocation->numbers[MATMUL_WORKSPACE_BYTES];
    note_status(product, set(preference, LT_MATMUL_PREF_MAX_WORKSPACE_BYTES, &bytes, sizeof bytes));
    for (int matrix = 0; matrix < MATRIX_COUNT; matrix++)
        note_status(product, set(preference, LT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES + matrix,
                                 &product->alignments[matrix], sizeof *product->alignments));
    struct lt_offer offers[MOST_OFFERS];
    int count = 0;
    note_status(product, ask(product->invocation->handle, product->operation, layouts[MATRIX_A],
                             layouts[MATRIX_B], layouts[MATRIX_C], layouts[MATRIX_D], preference,
                             MOST_OFFERS, offers, &count));
    destroy(preference);
    for (int i = 0; i < count && product->status == LT_STATUS_SUCCESS; i++) {
        if (offers[i].status == LT_STATUS_SUCCESS) add_algorithm(product, &offers[i].algorithm);
    }
}

/* Stores what a capability lists, and returns how many that is. An empty list counts as one 0. */
static size_t read_capability(const struct product *product, const struct lt_algorithm *algorithm,
                              int capability, int32_t *values, size_t room)
{
    lt_get *get = function_of(product, "cublasLtMatmulAlgoCapGetAttribute");
    size_t bytes = 0;
    *values = 0;
    /* A list is asked for its length first, since the library wants exactly that much room. */
    if (room > 1 && get(algorithm, capability, NULL, 0, &bytes) != LT_STATUS_SUCCESS) return 1;
    if (room == 1) bytes = sizeof *values;
    if (!bytes || bytes > room * sizeof *values ||
        get(algorithm, capability, values, bytes, &bytes) != LT_STATUS_SUCCESS)
        return 1;
    return bytes / sizeof *values;
}

static int32_t capability_of(const struct product *product, const struct lt_algorithm *algorithm,
                             int capability)
{
    int32_t value;
    read_capability(product, algorithm, capability, &value, 1);
    return value;
}

/* False if the id does not serve these types. It also makes the checks that the library's own
 * cannot, which does not see the pointers. */
static bool start_algorithm(const struct product *product, int id, struct lt_algorithm *algorithm)
{
    lt_init *init = function_of(product, "cublasLtMatmulAlgoInit");
    const int *types = product->types;
    if (init(product->invocation->handle, product->compute_type, product->scale_type,
             types[MATRIX_A], types[MATRIX_B], types[MATRIX_C], types[MATRIX_D], id,
             algorithm) != LT_STATUS_SUCCESS)
        return false;
    for (int matrix = 0; matrix < MATRIX_COUNT; matrix++) {
        if (capability_of(product, algorithm, LT_ALGO_CAP_MIN_ALIGNMENT_A_BYTES + matrix) >
            (int32_t)product->alignments[matrix])
            return false;
    }
    return product->invocation->pointers[MATMUL_C] == product->invocation->pointers[MATMUL_D] ||
           capability_of(product, algorithm, LT_ALGO_CAP_OUT_OF_PLACE_RESULT_SUPPORT);
}

static bool add_if_accepted(struct product *product, struct lt_algorithm algorithm,
                            const int32_t *configuration)
{
    lt_set *set = function_of(product, "cublasLtMatmulAlgoConfigSetAttribute");
    lt_check *check = function_of(product, "cublasLtMatmulAlgoCheck");
    for (int i = LT_ALGO_CONFIG_ID + 1; i < SETTING_COUNT; i++) {
        union setting value = {configuration[i]};
        if (settings[i].bytes == sizeof value.narrow) value.narrow = (uint16_t)configuration[i];
        if (set(&algorithm, i, &value, settings[i].bytes) != LT_STATUS_SUCCESS) return false;
    }
    void *const *layouts = product->layouts;
    struct lt_offer offer;
    if (check(product->invocation->handle, product->operation, layouts[MATRIX_A], layouts[MATRIX_B],
              layouts[MATRIX_C], layouts[MATRIX_D], &algorithm, &offer) != LT_STATUS_SUCCESS ||
        offer.workspace_bytes > (size_t)product->invocation->numbers[MATMUL_WORKSPACE_BYTES])
        return false;
    add_algorithm(product, &algorithm);
    return true;
}

/* The values that one setting may have. */
struct choices {
    int32_t all[MOST_CHOICES];
    size_t count;
};

static void choose_up_to(struct choices *choices, int32_t last)
{
    for (choices->count = 1; (int32_t)choices->count <= last && choices->count < MOST_CHOICES;
         choices->count++)
        choices->all[choices->count] = (int32_t)choices->count;
}

static void choose_among(struct choices *choices, const int32_t *values, size_t count)
{
    memcpy(choices->all, values, count * sizeof *values);
    choices->count = count;
}

static void list_choices(const struct product *product, const struct lt_algorithm *algorithm,
                         struct choices choices[SETTING_COUNT])
{
    static const int32_t splits[] = {1, 2, 3, 4, 5, 7, 8, 16},
                         clusters[] = {LT_CLUSTER_SHAPE_AUTO, LT_CLUSTER_SHAPE_1x1x1,
                                       LT_CLUSTER_SHAPE_2x1x1, LT_CLUSTER_SHAPE_1x2x1,
                                       LT_CLUSTER_SHAPE_2x2x1};
    for (int i = 0; i < SETTING_COUNT; i++)
        choose_among(&choices[i], &(int32_t){0}, 1);
    struct choices *tiles = &choices[LT_ALGO_CONFIG_TILE_ID],
                   *stages = &choices[LT_ALGO_CONFIG_STAGES_ID],
                   *schemes = &choices[LT_ALGO_CONFIG_REDUCTION_SCHEME];
    tiles->count =
        read_capability(product, algorithm, LT_ALGO_CAP_TILE_IDS, tiles->all, MOST_CHOICES);
    stages->count =
        read_capability(product, algorithm, LT_ALGO_CAP_STAGES_IDS, stages->all, MOST_CHOICES);
    choose_among(&choices[LT_ALGO_CONFIG_SPLITK_NUM], splits,
                 capability_of(product, algorithm, LT_ALGO_CAP_SPLITK_SUPPORT) ? COUNT_OF(splits)
                                                                               : 1);
    const int32_t mask = capability_of(product, algorithm, LT_ALGO_CAP_REDUCTION_SCHEME_MASK);
    for (int32_t scheme = 1; scheme <= LT_REDUCTION_SCHEME_OUTPUT_TYPE; scheme *= 2) {
        if (mask & scheme) schemes->all[schemes->count++] = scheme;
    }
    choose_up_to(&choices[LT_ALGO_CONFIG_CTA_SWIZZLING],
                 capability_of(product, algorithm, LT_ALGO_CAP_CTA_SWIZZLING_SUPPORT) == 1);
    choose_up_to(&choices[LT_ALGO_CONFIG_CUSTOM_OPTION],
                 capability_of(product, algorithm, LT_ALGO_CAP_CUSTOM_OPTION_MAX));
    choose_among(&choices[LT_ALGO_CONFIG_CLUSTER_SHAPE_ID], clusters, COUNT_OF(clusters));
}

/* The bound for parts in a 16-bit type holds for up to sqrt(k) of them. */
static bool has_bound(const struct product *product, const int32_t *configuration)
{
    const int64_t parts = configuration[LT_ALGO_CONFIG_SPLITK_NUM];
    const bool has_narrow_parts =
        sums_in_output_type(configuration) &&
        (product->types[MATRIX_C] == LT_R_16F || product->types[MATRIX_C] == LT_R_16BF);
    return parts <= 1 || !has_narrow_parts ||
           parts * parts <= product->invocation->numbers[MATMUL_K];
}

static void add_configurations(struct product *product, int id)
{
    /* No list is as long as this prime, so its multiples reach every combination once. */
    static const uint64_t leap = 2654435761;
    struct lt_algorithm algorithm;
    if (!start_algorithm(product, id, &algorithm)) return;
    struct choices choices[SETTING_COUNT];
    list_choices(product, &algorithm, choices);
    uint64_t combinations = 1;
    for (int i = 0; i < SETTING_COUNT; i++)
        combinations *= choices[i].count;
    const uint64_t start = product->invocation->seed % combinations;
    int tries = 0, kept = 0;
    for (uint64_t step = 0; step < combinations && tries < MOST_TRIES && kept < MOST_OF_ONE_ID &&
                            product->algorithm_count < MAX_ALGORITHMS;
         step++) {
        int32_t configuration[SETTING_COUNT];
        uint64_t rest = (start + step * leap) % combinations;
        for (int i = 0; i < SETTING_COUNT; i++) {
            configuration[i] = choices[i].all[rest % choices[i].count];
            rest /= choices[i].count;
        }
        const bool is_split = configuration[LT_ALGO_CONFIG_SPLITK_NUM] > 1,
                   has_scheme =
                       configuration[LT_ALGO_CONFIG_REDUCTION_SCHEME] != LT_REDUCTION_SCHEME_NONE;
        const bool has_empty_part = is_split && configuration[LT_ALGO_CONFIG_SPLITK_NUM] >
                                                    product->invocation->numbers[MATMUL_K];
        if (is_split != has_scheme || has_empty_part || !has_bound(product, configuration))
            continue;
        tries++;
        kept += add_if_accepted(product, algorithm, configuration);
    }
}

static void add_all(struct product *product)
{
    lt_list_ids *list = function_of(product, "cublasLtMatmulAlgoGetIds");
    const int *types = product->types;
    int ids[MOST_IDS], count = 0;
    note_status(product, list(product->invocation->handle, product->compute_type,
                              product->scale_type, types[MATRIX_A], types[MATRIX_B],
                              types[MATRIX_C], types[MATRIX_D], MOST_IDS, ids, &count));
    for (int i = 0; i < count && product->status == LT_STATUS_SUCCESS; i++)
        add_configurations(product, ids[i]);
}

static bool read_name(const char *name, int32_t *configuration)
{
    for (int i = 0; i < SETTING_COUNT; i++) {
        const size_t length = strlen(settings[i].word);
        if (strncmp(name, settings[i].word, length) != 0) return false;
        char *end;
        const long value = strtol(name + length, &end, 10);
        configuration[i] = (int32_t)value;
        if (end == name + length || value != configuration[i]) return false;
        name = end;
    }
    return !*name;
}

static void add_named(struct product *product, const char *name)
{
    int32_t configuration[SETTING_COUNT];
    if (!read_name(name, configuration)) {
        fprintf(stderr, "'%s' is no name of cuBLASLt's; these have the form ", name);
        for (int i = 0; i < SETTING_COUNT; i++)
            fprintf(stderr, "%sN", settings[i].word);
        exit(2);
    }
    struct lt_algorithm algorithm;
    if (has_bound(product, configuration) &&
        start_algorithm(product, configuration[LT_ALGO_CONFIG_ID], &algorithm))
        add_if_accepted(product, algorithm, configuration);
}

void find_algorithms(struct product *product)
{
    const char *wanted = product->invocation->algorithm;
    if (!strcmp(wanted, "heuristic"))
        add_offers(product);
    else if (!strcmp(wanted, "all"))
        add_all(product);
    else
        add_named(product, wanted);
    if (!product->algorithm_count) note_status(product, LT_STATUS_NOT_SUPPORTED);
}
