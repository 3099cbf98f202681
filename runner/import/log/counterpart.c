/* Finds the routine and the type of a logged call in the descriptors: by a name such as dgemm, or
 * by a name such as gemm and the types that the call states. */
#include "internal.h"

#include <ctype.h>

/* A function that is told its types may also stand for the second routine. */
static const synonym relatives[] = {{"gemm", "gemm_ex"}, {"dot", "dotu"}, {"dot", "dsdot"},
                                    {"dotc", "dot"},     {"ger", "geru"}, {0}};

/* NVIDIA's names, then rocBLAS's. rocblas-bench also takes our letters. */
static const synonym element_synonyms[] = {{"R_32F", "s"},
                                           {"R_64F", "d"},
                                           {"C_32F", "c"},
                                           {"C_64F", "z"},
                                           {"R_16F", "h"},
                                           {"R_16BF", "b"},
                                           {"f32_r", "s"},
                                           {"f64_r", "d"},
                                           {"f32_c", "c"},
                                           {"f64_c", "z"},
                                           {"f16_r", "h"},
                                           {"bf16_r", "b"},
                                           {"32F", "s"},
                                           {"64F", "d"},
                                           {"R_8I", "i8"},
                                           {"R_32I", "i32"},
                                           {"R_8F_E4M3", "e4m3"},
                                           {"R_8F_E5M2", "e5m2"},
                                           {0}};

static uint64_t hash_in_any_case(const char *word)
{
    uint64_t hash = 0;
    for (; *word; word++)
        hash = scramble(hash + tolower((unsigned char)*word));
    return hash;
}

struct counterpart named_counterpart(const char *blas_name)
{
    static struct numbering numbers;
    static struct counterpart *all;
    static int indexed;
    for (; routine_names()[indexed]; indexed++) {
        const struct routine *routine = routine_at(indexed);
        for (int i = 0; i < routine->type_count; i++) {
            const int type = routine->type_order[i];
            size_t count = numbers.count;
            if (number_of(&numbers, hash_in_any_case(routine->blas_names[type])) == count)
                APPEND(all, count, (struct counterpart){routine, type});
        }
    }
    const size_t number = find_number(&numbers, hash_in_any_case(blas_name));
    return all && number < numbers.count ? all[number] : (struct counterpart){0};
}

struct stated_types {
    struct stated_type {
        const char *of, *name;
        int element; /* -1 for one that we lack */
    } all[MAX_ARGUMENTS];
    int count;
};

static void take_types(struct logged_call *call, struct stated_types *types)
{
    int kept = 0;
    types->count = 0;
    for (int i = 0; i < call->argument_count; i++) {
        const struct argument argument = call->arguments[i];
        if (strncmp(argument.name, TYPE_OF, strlen(TYPE_OF)) != 0)
            call->arguments[kept++] = argument;
        else
            types->all[types->count++] = (struct stated_type){
                argument.name + strlen(TYPE_OF), argument.value,
                find_word(element_names(), replace_word(element_synonyms, argument.value))};
    }
    call->argument_count = kept;
}

static bool agrees(const struct routine *routine, const struct type *type,
                   struct stated_type stated)
{
    if (same_word(stated.of, "data")) return stated.element == (int)type->data;
    /* Complex sums may be named by their precision alone. */
    if (same_word(stated.of, "sums"))
        return stated.element == (int)type->arithmetic ||
               stated.element == (int)real_of(type->arithmetic);
    const int key = find_key(routine, stated.of);
    return key >= 0 && key < routine->parameter_count && stated.element == (int)type->elements[key];
}

static struct counterpart typed_counterpart(const char *name, const struct stated_types *types)
{
    const int index = find_word(routine_names(), name);
    const struct routine *routine = index < 0 ? NULL : routine_at(index);
    for (int i = 0; routine && i < routine->type_count; i++) {
        const int type = routine->type_order[i];
        int agreeing = 0;
        while (agreeing < types->count &&
               agrees(routine, routine->types[type], types->all[agreeing]))
            agreeing++;
        if (agreeing == types->count) return (struct counterpart){routine, type};
    }
    return (struct counterpart){0};
}

static void obstruct_for_types(struct logged_call *call, const struct stated_types *types)
{
    struct text list;
    text_clear(&list);
    for (int i = 0; i < types->count; i++)
        text_add(&list, " %s=%s", types->all[i].of, types->all[i].name);
    obstruct(call, "in types that no routine has:%s", list.chars);
}

struct counterpart find_logged_counterpart(struct logged_call *call)
{
    struct stated_types types;
    take_types(call, &types);
    struct counterpart found =
        types.count ? typed_counterpart(call->stem, &types) : named_counterpart(call->stem);
    for (const synonym *pair = relatives; types.count && !found.routine && (*pair)[0]; pair++) {
        if (same_word((*pair)[0], call->stem)) found = typed_counterpart((*pair)[1], &types);
    }
    if (found.routine) return found;
    if (types.count && find_word(routine_names(), call->stem) >= 0)
        obstruct_for_types(call, &types);
    obstruct(call, "for which there is no routine");
    return found;
}
