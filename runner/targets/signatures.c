/* The symbols by which the shipped targets know their libraries. */
#include "internal.h"

#include <stdlib.h>
#include <string.h>

struct signature read_signature(const struct node *node)
{
    node_allow_keys(node_map(node, "recognised_by"),
                    (const char *const[]){"symbols", "rank", NULL});
    if (node->count < 2) fatal_at(node->place, "'recognised_by' needs 'symbols' and a 'rank'");
    const struct node *symbols = node_list(node_get(node, "symbols"), "symbols");
    struct signature signature = {.symbols = keep((symbols->count + 1) * sizeof(char *)),
                                  .rank = node_integer(node_get(node, "rank"), "rank")};
    for (size_t i = 0; i < symbols->count; i++)
        signature.symbols[i] = node_text(symbols->items[i], "a symbol");
    return signature;
}

static int compare_signatures(const void *left, const void *right)
{
    const struct signature *a = left, *b = right;
    if (a->rank != b->rank) return a->rank > b->rank ? -1 : 1;
    return strcmp(a->target, b->target);
}

const struct signature *shipped_signatures(void)
{
    const struct listing files =
        list_folder(installed_path("share/blassay/targets"), yaml_endings, BY_LETTERS);
    struct signature *all = keep((files.count + 1) * sizeof *all);
    size_t count = 0;
    for (size_t i = 0; i < files.count; i++) {
        /* The key is not inherited: a target that extends another would fit wherever that does. */
        const struct node *own = node_get(read_yaml(files.paths[i]), "recognised_by");
        if (!own) continue;
        all[count] = read_signature(own);
        all[count++].target = stem_of(files.paths[i]);
    }
    qsort(all, count, sizeof *all, compare_signatures);
    return all;
}
