/* Which configurations the candidate has, beside those of the baseline and of the policy. */
#include "internal.h"

json_t *list_configurations_of(const struct review *review, enum side side)
{
    json_t *names = json_array();
    const struct merged_run *runs = review->runs[side];
    for (int activity = 0; activity < ACTIVITY_COUNT; activity++) {
        for (size_t i = 0; i < runs[activity].configuration_count; i++) {
            const char *name = runs[activity].configurations[i].name;
            if (*name && (activity == CHECKING || !find_configuration(&runs[CHECKING], name)))
                json_array_append_new(names, json_text(name));
        }
    }
    return names;
}

/* Its cases count as gone, and this note says why. */
static void explain_missing(struct review *review, const struct merged_run *run, const char *name)
{
    const char *reason = text_at(run->left_out, name);
    if (*name)
        ADD_LINE(review->notes, "the candidate lacks the baseline's configuration %s%s%s", name,
                 *reason ? ": " : "", reason);
    else
        ADD_LINE(review->notes, "the baseline ran in no configuration and the candidate did; a "
                                "case is compared only within one configuration");
}

void check_configurations(struct review *review)
{
    for (int activity = 0; activity < ACTIVITY_COUNT; activity++) {
        const struct merged_run *old = &review->runs[BASELINE][activity],
                                *new = &review->runs[CANDIDATE][activity];
        for (size_t i = 0; new->header &&i < old->configuration_count; i++) {
            if (!find_configuration(new, old->configurations[i].name))
                explain_missing(review, new, old->configurations[i].name);
        }
    }
    const struct merged_run *run = &review->runs[CANDIDATE][CHECKING];
    for (const char **name = review->policy.configurations; name && *name; name++) {
        const char *reason = text_at(run->left_out, *name);
        if (!find_configuration(run, *name))
            ADD_LINE(review->reasons,
                     "the policy requires the configuration %s, which did not run%s%s", *name,
                     *reason ? ": " : "", reason);
    }
    struct text left_out = {0};
    const char *name;
    json_t *unused;
    json_object_foreach (run->left_out, name, unused) {
        if (!find_configuration(run, name))
            text_add(&left_out, "%s%s", left_out.length ? ", " : "", name);
    }
    if (left_out.length)
        ADD_LINE(review->notes, "these configurations could not run: %s", left_out.chars);
}
