/* Chooses the shipped target for a library that was given without one. */
#include "commands.h"

#include <string.h>

static const char *integers_of(const struct target *target)
{
    return target->api_suffixes[API_32] ? "32" : "64";
}

/* Returns the library's conventions as it shows them under this target, unless the user has stated
 * them. */
static struct build_conventions establish(const struct target *target)
{
    struct settings settings = asked.settings;
    struct build_conventions build = asked.build;
    settings.target = with_variables(target, asked.variables, asked.variable_count);
    if (!build.integers) {
        const int bits = observe_integer_bits(&settings);
        if (!bits)
            fatal(
                "cannot tell how wide the integers of %s are; give --integers 32 or --integers 64",
                asked.library);
        build.integers = keep_text("%d", bits);
    }
    settings.target = with_conventions(settings.target, build);
    if (!build.complex_results) build.complex_results = observe_complex_results(&settings);
    if (!build.complex_results)
        fatal("cannot tell how %s hands back a complex result; give --complex-results returned if "
              "gfortran built it, or --complex-results first if it takes a hidden first argument",
              asked.library);
    return build;
}

/* Leaves only what the target does not say itself. */
static struct build_conventions differences(const struct target *target,
                                            struct build_conventions build)
{
    if (build.integers && same_word(build.integers, integers_of(target))) build.integers = NULL;
    if (build.complex_results &&
        same_word(build.complex_results, result_place_names[target->complex_results]))
        build.complex_results = NULL;
    return build;
}

static _Noreturn void refuse(const struct signature *signatures)
{
    struct text symbols = {0};
    size_t count = 0;
    while (signatures[count].target)
        count++;
    /* The most general targets have the lowest ranks, and one symbol. */
    for (size_t i = count, named = 0; i-- > 0 && named < 2;) {
        if (signatures[i].symbols[1] || strstr(symbols.chars, signatures[i].symbols[0])) continue;
        text_add(&symbols, "%s%s", named++ ? " or " : "", signatures[i].symbols[0]);
    }
    fatal("no shipped target fits %s, which lacks the symbols that they know a library by, such "
          "as %s; give --target NAME, or --target FILE with a target of your own",
          asked.library, symbols.chars);
}

static void announce(FILE *notes, const struct signature *chosen, const struct target *target,
                     struct build_conventions build)
{
    fprintf(notes, "Chosen: --target %s", chosen->target);
    if (asked.build.integers) fprintf(notes, " --integers %s", asked.build.integers);
    if (asked.build.complex_results)
        fprintf(notes, " --complex-results %s", asked.build.complex_results);
    for (const char **symbol = chosen->symbols; *symbol; symbol++)
        fprintf(notes, "%s%s", symbol == chosen->symbols ? ", because of " : " and ", *symbol);
    if (build.integers) fprintf(notes, "; its integers have %s bits", build.integers);
    if (build.complex_results && target->is_fortran)
        fprintf(notes, ", and a complex result %s",
                same_word(build.complex_results, "returned") ? "is returned"
                                                             : "goes to a hidden argument");
    fputc('\n', notes);
}

/* Names the targets that fit by symbols of their own, and so call other functions. */
static void mention_others(FILE *notes, const struct signature *signatures, const enum fit *fits,
                           size_t chosen)
{
    for (size_t i = 0; signatures[i].target; i++) {
        bool is_other = fits[i] == FITS_ITSELF;
        for (const char **symbol = signatures[i].symbols; *symbol; symbol++)
            is_other &= find_word(signatures[chosen].symbols, *symbol) < 0;
        if (is_other)
            fprintf(notes, "        --target %s would test another of its interfaces\n",
                    signatures[i].target);
    }
}

void choose_target(FILE *notes)
{
    const struct signature *signatures = shipped_signatures();
    const enum fit *fits = match_signatures(asked.library, signatures, asked.settings.timeout);
    size_t best = 0;
    for (size_t i = 0; signatures[i].target; i++) {
        if (fits[i] > fits[best]) best = i;
    }
    if (fits[best] == FITS_NOT) refuse(signatures);

    const struct target *target = read_target(signatures[best].target, asked.library);
    struct build_conventions build = {0};
    if (target->on_host) build = establish(target);
    /* Targets of one rank may differ only in their integers. If none of them has the library's, the
     * first is adjusted. */
    for (size_t i = best + 1; differences(target, build).integers && signatures[i].target &&
                              signatures[i].rank == signatures[best].rank;
         i++) {
        if (fits[i] != fits[best]) continue;
        const struct target *next = read_target(signatures[i].target, asked.library);
        if (!next->on_host || !same_word(build.integers, integers_of(next))) continue;
        best = i;
        target = next;
        build = establish(next);
    }
    asked.target = signatures[best].target;
    if (target->on_host) asked.build = differences(target, build);
    if (!strcmp(target->name, DEFAULT_TARGET)) return;
    announce(notes, &signatures[best], target, build);
    mention_others(notes, signatures, fits, best);
}
