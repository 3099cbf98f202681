/* Finds a target file, and lays it over the one that it extends. */
#include "internal.h"

#include <fnmatch.h>
#include <string.h>

enum { MAX_EXTENDS_DEPTH = 16 };

static const char *locate(const char *name, struct place named_at)
{
    if (!strpbrk(name, "/.")) return shipped_file(named_at, "targets", "target", name);
    if (!fnmatch("*.so", name, 0) || !fnmatch("*.so.[0-9]*", name, 0))
        fatal_at(named_at,
                 "%s is a library, not a target. Give it with --lib, or write a target file such "
                 "as {extends: TARGET, library: PATH}, with the target that --lib chooses for it",
                 name);
    return named_at.file ? path_beside(named_at.file, name) : name;
}

const struct node *lay_over(const struct node *base, const struct node *own)
{
    if (own->kind != NODE_MAP) return own;
    if (base && base->kind != NODE_MAP) base = NULL;
    struct node *merged = keep(sizeof *merged);
    *merged = (struct node){.kind = NODE_MAP, .place = own->place};
    for (size_t i = 0; base && i < base->count; i++) {
        if (!node_get(own, base->pairs[i].key->text))
            APPEND(merged->pairs, merged->count, base->pairs[i]);
    }
    for (size_t i = 0; i < own->count; i++) {
        const struct pair pair = own->pairs[i];
        const struct node *inherited = node_get(base, pair.key->text);
        if (inherited && node_is_null(pair.value)) continue;
        APPEND(merged->pairs, merged->count,
               (struct pair){pair.key, lay_over(inherited, pair.value)});
    }
    return merged;
}

static const struct node *lay_over_bases(const struct node *root, int depth)
{
    const struct node *extends = node_get(root, "extends");
    if (!extends) return root;
    if (depth == MAX_EXTENDS_DEPTH)
        fatal_at(extends->place, "'extends' goes round in a circle, or more than %d deep",
                 MAX_EXTENDS_DEPTH);
    const struct node *base = read_yaml(locate(node_text(extends, "extends"), extends->place));
    return lay_over(lay_over_bases(base, depth + 1), root);
}

/* An inherited key that was right where it came from can still conflict with the user's own keys.
 */
static const struct conflict {
    const char *inherited, *own;
} conflicts[] = {
    {"results", "errors"}, {"results", "statuses"},      {"context", "create"},
    {"library", "device"}, {"pointer_modes", "scalars"}, {"pointer_modes", "device"},
};

/* Where the user can mend a mistake under an inherited key: at an own key that conflicts with it,
 * or else at `extends`. */
static struct place place_to_blame(const struct node *own, const char *key)
{
    for (size_t i = 0; i < COUNT_OF(conflicts); i++) {
        const struct node *rival = node_get(own, conflicts[i].own);
        if (rival && same_word(key, conflicts[i].inherited)) return rival->place;
    }
    return node_get(own, "extends")->place;
}

struct blame {
    struct place place; /* in the user's file */
    bool has_paths;     /* the values under this key may be paths */
    const char *last_file, *last_label;
};

/* Copies a tree, and puts the user's place in front of the file name of each inherited node. Any
 * message about such a node then starts "mine.yaml:2:10: inherited from cblas.yaml:9:3:". */
static const struct node *mark_inherited(const struct node *node, struct blame *blame)
{
    /* A path is relative to the file that holds it, so that file's name must stay as it is. */
    if (blame->has_paths && node->kind == NODE_SCALAR && strchr(node->text, '/')) return node;
    struct node *copy = make_node(node->kind, node->place);
    copy->text = node->text;
    copy->quoted = node->quoted;
    if (node->place.file != blame->place.file) {
        if (node->place.file != blame->last_file)
            blame->last_label = keep_text("%s:%d:%d: inherited from %s", blame->place.file,
                                          blame->place.line, blame->place.column, node->place.file);
        blame->last_file = node->place.file;
        copy->place.file = blame->last_label;
    }
    for (size_t i = 0; i < node->count; i++) {
        if (node->kind == NODE_LIST)
            node_append(copy, mark_inherited(node->items[i], blame));
        else
            APPEND(copy->pairs, copy->count,
                   (struct pair){mark_inherited(node->pairs[i].key, blame),
                                 mark_inherited(node->pairs[i].value, blame)});
    }
    return copy;
}

const struct node *read_target_tree(const char *name, struct target *target)
{
    target->file = locate(name, COMMAND_LINE);
    target->name = stem_of(target->file);
    charge_to((struct place){target->file});
    const struct node *own = read_yaml(target->file), *merged = lay_over_bases(own, 0);
    if (merged == own) return own;

    static const char *const keys_with_paths[] = {"library", "companions", "plugin", NULL};
    struct node *root = make_node(NODE_MAP, own->place);
    for (size_t i = 0; i < merged->count; i++) {
        const struct pair pair = merged->pairs[i];
        struct blame blame = {place_to_blame(own, pair.key->text),
                              find_word(keys_with_paths, pair.key->text) >= 0};
        APPEND(root->pairs, root->count,
               (struct pair){mark_inherited(pair.key, &blame), mark_inherited(pair.value, &blame)});
    }
    return root;
}
