/* A target's configurations: other kernels, thread counts or modes of the same library. */
#include "internal.h"

#include <string.h>

static bool is_number(const struct node *node)
{
    const char *digits = node->text + (*node->text == '-');
    return !node->quoted && *digits && !digits[strspn(digits, "0123456789")];
}

static struct confirmation read_confirmation(const struct target *target, struct pair pair)
{
    const struct node *calls = node_get(node_get(target->source, "questions"), pair.key->text);
    if (!calls)
        fatal_at(pair.key->place, "'questions' has no call that asks for '%.80s'", pair.key->text);
    const struct node *answers = node_list(pair.value, "an answer");
    struct confirmation confirmation = {pair.key->text, read_question_calls(calls, pair.key->text),
                                        keep((answers->count + 1) * sizeof(char *))};
    for (size_t i = 0; i < answers->count; i++) {
        const struct node *answer = answers->items[i];
        confirmation.answers[i] = node_text(answer, "an answer");
        if (i && confirmation.is_number != is_number(answer))
            fatal_at(answer->place, "the answers must be all numbers or all texts");
        confirmation.is_number = is_number(answer);
    }
    return confirmation;
}

/* A later answer to a question replaces an earlier one, as a later variable does. */
static void read_confirmations(struct target *target, const struct node *map)
{
    for (size_t i = 0; map && i < node_map(map, "confirm")->count; i++) {
        const struct confirmation next = read_confirmation(target, map->pairs[i]);
        size_t at = 0;
        while (at < target->confirmation_count &&
               !same_word(target->confirmations[at].question, next.question))
            at++;
        if (at < target->confirmation_count)
            target->confirmations[at] = next;
        else
            APPEND(target->confirmations, target->confirmation_count, next);
    }
}

/* What it says of routines is laid over `root`, from which they are then read anew. */
static void apply(struct target *target, const struct node *map, const struct node **root)
{
    static const char *const keys[] = {"contract", "routines", "env", "setup",
                                       "cpu",      "confirm",  NULL};
    node_allow_keys(node_map(map, "a configuration"), keys);
    read_environment(target, map);
    const struct setup_calls setup = read_setup_calls(node_get(map, "setup"), "setup");
    for (size_t i = 0; i < setup.count; i++)
        APPEND(target->setup.calls, target->setup.count, setup.calls[i]);
    const struct node *needs = node_list(node_get(map, "cpu"), "cpu");
    for (size_t i = 0; i < needs->count; i++)
        APPEND(target->cpu_needs, target->cpu_need_count, node_text(needs->items[i], "cpu"));
    read_confirmations(target, node_get(map, "confirm"));
    for (int i = 0; i < 2; i++) {
        if (!node_get(map, keys[i])) continue;
        struct node *change = make_node(NODE_MAP, map->place);
        node_put(change, keys[i], node_get(map, keys[i]));
        *root = lay_over(*root, change);
    }
}

const struct target *configure_target(const struct target *target, const char *name)
{
    if (!*target->configuration_names) fatal("target %s has no configurations", target->name);
    struct target *copy = keep(sizeof *copy);
    *copy = *target;
    /* The list of calls grows, so it must not be shared with the original. */
    copy->setup = (struct setup_calls){0};
    for (size_t i = 0; i < target->setup.count; i++)
        APPEND(copy->setup.calls, copy->setup.count, target->setup.calls[i]);
    const struct node *all = node_get(target->source, "configurations"), *root = target->source;
    for (char *rest = keep_copy(name); rest;) {
        const int index = require_word(COMMAND_LINE, "configuration", target->configuration_names,
                                       strsep(&rest, "+"));
        const char *part = target->configuration_names[index];
        copy->configuration =
            copy->configuration ? keep_text("%s+%s", copy->configuration, part) : part;
        apply(copy, all->pairs[index].value, &root);
    }
    if (root != target->source) read_target_routines(copy, root);
    return copy;
}

static const char *read_name(const struct node *node)
{
    const char *name = node_text(node, "the name of a configuration");
    static const char allowed[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-";
    if (name[strspn(name, allowed)] || *name == '-' || strlen(name) > 40)
        fatal_at(node->place, "the name of a configuration has at most 40 letters, digits, '.', "
                              "'_' and '-', and does not begin with '-'");
    if (same_word(name, "all"))
        fatal_at(node->place, "'all' stands for every configuration; choose another name");
    return name;
}

void read_configurations(struct target *target)
{
    enum { MAX_CONFIGURATIONS = 256 };
    const struct node *questions = node_get(target->source, "questions"),
                      *all = node_get(target->source, "configurations");
    for (size_t i = 0; questions && i < node_map(questions, "questions")->count; i++)
        read_question_calls(questions->pairs[i].value, "a question");
    const size_t count = all ? node_map(all, "configurations")->count : 0;
    if (count > MAX_CONFIGURATIONS)
        fatal_at(all->place, "more than %d configurations", MAX_CONFIGURATIONS);
    target->configuration_names = keep((count + 1) * sizeof(char *));
    for (size_t i = 0; i < count; i++)
        target->configuration_names[i] = read_name(all->pairs[i].key);
    /* A mistake must show on every machine, not only on those that can run the configuration. */
    for (size_t i = 0; i < count; i++)
        configure_target(target, target->configuration_names[i]);
}
