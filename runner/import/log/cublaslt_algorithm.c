/* The trace spells an algorithm's tile, stages and cluster as shapes, and the target cublaslt names
 * them by their numbers in cublasLt.h. tests/cli/logs.sh holds these tables against that header. */
#include "cublaslt.h"

#include <inttypes.h>
#include <stdio.h>

/* In the order of a name. A setting's words are numbered from 1, and a word in brackets only holds
 * a place. The trace leaves out a setting that has its usual value. */
enum { TILE = 1, SETTING_COUNT = 9 };
static const struct setting {
    const char *ours, *theirs, *prefix, *words;
    int usual;
} settings[SETTING_COUNT] = {
    {"id", "algoId"},
    [TILE] = {".tile", "tile", "MATMUL_TILE_",
              "8x8 8x16 16x8 8x32 16x16 32x8 8x64 16x32 32x16 64x8 32x32 32x64 64x32 32x128 64x64 "
              "128x32 64x128 128x64 64x256 128x128 256x64 64x512 128x256 256x128 512x64 64x96 "
              "96x64 96x128 128x160 160x128 192x128 128x192 128x96 32x256 256x32"},
    {".split", "numSplitsK", .usual = 1},
    {".reduction", "reductionScheme", "REDUCTION_SCHEME_", "INPLACE COMPUTE_TYPE (3) OUTPUT_TYPE"},
    {".swizzle", "ctaSwizzling"},
    {".option", "customOption"},
    {".stages", "stages", "MATMUL_STAGES_",
     "16x1 16x2 16x3 16x4 16x5 16x6 32x1 32x2 32x3 32x4 32x5 32x6 64x1 64x2 64x3 64x4 64x5 64x6 "
     "128x1 128x2 128x3 128x4 128x5 128x6 32x10 8x4 16x10 8x5 (29) (30) 8x3 8xAUTO 16xAUTO 32xAUTO "
     "64xAUTO 128xAUTO 256xAUTO 768xAUTO"},
    {".inner", "innerShape", "MATMUL_INNER_SHAPE_", "MMA884 MMA1684 MMA1688 MMA16816"},
    {".cluster", "clusterShape", "CLUSTER_SHAPE_",
     "(1) 1x1x1 2x1x1 4x1x1 1x2x1 2x2x1 4x2x1 1x4x1 2x4x1 4x4x1 8x1x1 1x8x1 8x2x1 2x8x1 16x1x1 "
     "1x16x1 3x1x1 5x1x1 6x1x1 7x1x1 9x1x1 10x1x1 11x1x1 12x1x1 13x1x1 14x1x1 15x1x1 3x2x1 5x2x1 "
     "6x2x1 7x2x1 1x3x1 2x3x1 3x3x1 4x3x1 5x3x1 3x4x1 1x5x1 2x5x1 3x5x1 1x6x1 2x6x1 1x7x1 2x7x1 "
     "1x9x1 1x10x1 1x11x1 1x12x1 1x13x1 1x14x1 1x15x1"},
};

static void number_words(struct numbering *numbers, const char *words)
{
    char *rest = keep_copy(words);
    for (const char *word; (word = strtok_r(rest, " ", &rest));)
        number_of(numbers, hash_text(word));
}

/* A tile that has a number already keeps it. */
static void number_grid(struct numbering *tiles, int row_step, int col_step, int most_elements)
{
    enum { LONGEST_SIDE = 768 };
    for (int rows = row_step; rows <= LONGEST_SIDE; rows += row_step) {
        for (int cols = col_step; cols <= LONGEST_SIDE && rows * cols <= most_elements;
             cols += col_step)
            number_of(tiles, hash_text(keep_text("%dx%d", rows, cols)));
    }
}

static const struct numbering *numbers_of_words(int setting)
{
    static struct numbering all[SETTING_COUNT];
    struct numbering *numbers = &all[setting];
    if (numbers->count) return numbers;
    number_words(numbers, settings[setting].words);
    if (setting == TILE) {
        number_grid(numbers, 8, 64, 64 * 768);
        number_grid(numbers, 64, 8, 256 * 256);
        number_words(numbers, "256x512 256x1024 512x512 512x1024");
    }
    return numbers;
}

/* Negative for a value that a later version of the library has added. */
static int64_t number_in(char *value, int setting)
{
    int64_t number;
    if (!value) return settings[setting].usual;
    if (read_integer(value, &number)) return number <= UINT16_MAX ? number : -1;
    if (!settings[setting].words) return -1;
    cut_prefix(&value, settings[setting].prefix);
    if (!strcmp(value, "UNDEFINED")) return 0;
    const size_t position = find_number(numbers_of_words(setting), hash_text(value));
    return position == SIZE_MAX ? -1 : (int64_t)position + 1;
}

static bool has_more_settings(const struct attributes *attributes)
{
    for (int i = 0; i < attributes->count; i++) {
        if (attributes->all[i].value && same_word(attributes->all[i].group, "algo")) return true;
    }
    return false;
}

void add_algorithm(struct logged_call *call, struct attributes *attributes, bool may_keep_it)
{
    char *id = take_attribute(attributes, "algo", settings[0].theirs);
    if (!id) return;
    size_t length = 0;
    for (int i = 0; may_keep_it && i < SETTING_COUNT; i++) {
        const int64_t number =
            number_in(i ? take_attribute(attributes, "algo", settings[i].theirs) : id, i);
        length += snprintf(call->algorithm + length, sizeof call->algorithm - length, "%s%" PRId64,
                           settings[i].ours, number);
        may_keep_it = number >= 0 && length < sizeof call->algorithm;
    }
    if (may_keep_it && !has_more_settings(attributes)) return;
    *call->algorithm = '\0';
    add_trait(call, "algo", id);
}
