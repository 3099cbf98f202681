/* Keys set by their role, under `every` and `one`, so that a case can serve any routine. */
#include "internal.h"

enum role_word {
    SIZES,
    OUTER_SIZES,
    OPTIONS,
    SCALARS,
    ARRAYS,
    MATRICES,
    READ_ARRAYS,
    FACTORS,
    LEADING_DIMENSIONS,
    INCREMENTS,
    INPUT_INCREMENTS,
    STRIDES,
    INPUT_STRIDES,
    IN_PLACE_INPUTS,
};
static const char *const role_words[] = {"size",         "outer_size",      "option",
                                         "scalar",       "array",           "matrix",
                                         "read",         "factor",          "leading_dimension",
                                         "increment",    "input_increment", "stride",
                                         "input_stride", "in_place",        NULL};

bool is_role_key(const char *name)
{
    return same_word(name, "every") || same_word(name, "one");
}

static bool shapes_output(const struct routine *routine, int size)
{
    const int output = output_array(routine);
    return output < 0 || routine->has_derived ||
           (formula_slots(routine->formulas[output].rows) |
            formula_slots(routine->formulas[output].cols)) &
               WIDE_BIT(size);
}

static bool plays(const struct routine *routine, int key, enum role_word role)
{
    if (key >= KEY_TYPE) return false;
    const struct blassay_parameter *parameter = &routine->parameters[key % MAX_PARAMETERS];
    if (key >= KEY_FIRST_STRIDE)
        return role == STRIDES || (role == INPUT_STRIDES && parameter->access == BLASSAY_READ);
    switch (role) {
    case SIZES: return parameter->role == BLASSAY_SIZE;
    case OUTER_SIZES: return parameter->role == BLASSAY_SIZE && shapes_output(routine, key);
    case OPTIONS: return parameter->role == BLASSAY_OPTION;
    case SCALARS: return parameter->role == BLASSAY_SCALAR;
    case ARRAYS: return is_array(parameter);
    case MATRICES: return parameter->role == BLASSAY_MATRIX;
    case READ_ARRAYS:
        return is_array(parameter) && parameter->access != BLASSAY_WRITE &&
               !(parameter->fill && parameter->element && same_word(parameter->element, "index"));
    case FACTORS:
        return parameter->role == BLASSAY_MATRIX && parameter->access == BLASSAY_READ &&
               routine->descriptor->prepare && !parameter->is_inverted;
    case LEADING_DIMENSIONS: return parameter->role == BLASSAY_LEADING_DIMENSION;
    case INCREMENTS: return parameter->role == BLASSAY_INCREMENT;
    case INPUT_INCREMENTS:
        return parameter->role == BLASSAY_INCREMENT && parameter[-1].access == BLASSAY_READ;
    case IN_PLACE_INPUTS: return parameter->in_place;
    default: return false;
    }
}

static bool is_word(const struct node *node, const char *word)
{
    return node->kind == NODE_SCALAR && same_word(node->text, word);
}

/* Replaces `all` with an option's choices, and `output` with the name of the output array. */
static struct pair pair_for(const struct routine *routine, int key, const struct node *value)
{
    const struct place place = value->place;
    struct pair pair = {make_scalar(routine->key_names[key], place), value};
    if (plays(routine, key, OPTIONS) && is_word(value, "all")) {
        struct node *choices = make_node(NODE_LIST, place);
        for (int i = 0; i < routine->choices[key].count; i++)
            APPEND(choices->items, choices->count,
                   make_scalar(choice_name(routine->choices[key].all[i]), place));
        pair.value = choices;
    }
    if (is_word(value, "output") && output_array(routine) >= 0)
        pair.value = make_scalar(routine->key_names[output_array(routine)], place);
    return pair;
}

/* The keys that the map's roles stand for, each with its value. */
static struct node *pairs_for(const struct routine *routine, const struct node *roles,
                              const char *what)
{
    struct node *found = make_node(NODE_MAP, roles->place);
    if (!node_map(roles, what)->count) fatal_at(roles->place, "'%s' has no value", what);
    for (size_t i = 0; i < roles->count; i++) {
        const enum role_word role = node_word(roles->pairs[i].key, "role", role_words);
        for (int j = 0; j < routine->key_count; j++) {
            if (plays(routine, routine->key_order[j], role))
                APPEND(found->pairs, found->count,
                       pair_for(routine, routine->key_order[j], roles->pairs[i].value));
        }
    }
    return found;
}

static struct node *groups_of(const struct node *each, struct place place)
{
    struct node *groups = make_node(NODE_LIST, place);
    each = node_list(each, "each");
    if (each->count && each->items[0]->kind != NODE_LIST) {
        APPEND(groups->items, groups->count, each);
        return groups;
    }
    for (size_t i = 0; i < each->count; i++)
        APPEND(groups->items, groups->count, each->items[i]);
    return groups;
}

/* A group of `each` with a row for each key. */
static struct node *group_for(const struct node *keys)
{
    struct node *rows = make_node(NODE_LIST, keys->place);
    for (size_t i = 0; i < keys->count; i++) {
        struct node *row = make_node(NODE_MAP, keys->place);
        APPEND(row->pairs, row->count, keys->pairs[i]);
        APPEND(rows->items, rows->count, row);
    }
    return rows;
}

static bool every_row_sets(const struct node *groups, const char *key)
{
    for (size_t i = 0; i < groups->count; i++) {
        const struct node *rows = node_list(groups->items[i], "a group of 'each'");
        size_t setting = 0;
        while (setting < rows->count &&
               node_get(node_map(rows->items[setting], "a row of 'each'"), key))
            setting++;
        if (setting == rows->count) return true;
    }
    return false;
}

const struct node *assign_roles(const struct node *shared, const struct routine *routine)
{
    const struct node *every = node_get(shared, "every"), *one = node_get(shared, "one");
    if (!every && !one) return shared;
    struct node *own = make_node(NODE_MAP, shared->place);
    struct node *groups = groups_of(node_get(shared, "each"), shared->place);
    one = node_list(one, "one");
    for (size_t i = 0; i < one->count; i++) {
        const struct node *keys = pairs_for(routine, one->items[i], "one");
        if (!keys->count) return NULL;
        APPEND(groups->items, groups->count, group_for(keys));
    }
    for (size_t i = 0; i < shared->count; i++) {
        if (!is_role_key(shared->pairs[i].key->text) && !is_word(shared->pairs[i].key, "each"))
            APPEND(own->pairs, own->count, shared->pairs[i]);
    }
    if (groups->count)
        APPEND(own->pairs, own->count, (struct pair){make_scalar("each", shared->place), groups});
    const struct node *keys = every ? pairs_for(routine, every, "every") : &(struct node){0};
    for (size_t i = 0; i < keys->count; i++) {
        const char *name = keys->pairs[i].key->text;
        if (!node_get(own, name) && !every_row_sets(groups, name))
            APPEND(own->pairs, own->count, keys->pairs[i]);
    }
    return own;
}
