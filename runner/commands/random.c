/* --random: from the command line's routines to drawn cases. */
#include "commands.h"

#include "runner/bench/bench.h"

enum { MAX_RANDOM_CASES = 100000 };

const struct flag random_flags[] = {{"random", "N", "draw N cases; the operands are then routines",
                                     take_number, &asked.random_count, 1, MAX_RANDOM_CASES},
                                    {0}};

static void choose_routines(struct drawing *drawing, struct words names)
{
    bool is_named[MAX_ROUTINES] = {0};
    for (size_t i = 0; i < names.count; i++) {
        const struct routine *routine = require_routine(COMMAND_LINE, names.all[i]);
        const char *obstacle = obstacle_to_drawing(drawing, routine);
        if (obstacle) fatal("cannot draw cases of %s: %s", routine->name, obstacle);
        if (is_named[routine->index]) fatal("%s is named twice", routine->name);
        is_named[routine->index] = true;
        APPEND(drawing->routines, drawing->routine_count, routine);
    }
    for (int i = 0; !names.count && routine_names()[i]; i++) {
        if (!obstacle_to_drawing(drawing, routine_at(i)))
            APPEND(drawing->routines, drawing->routine_count, routine_at(i));
    }
    if (!drawing->routine_count)
        fatal("cannot draw cases: the target has no routine with sizes%s",
              drawing->offer_count > 1 ? " that an --against target has too" : "");
}

const struct suites *open_or_draw_suites(struct words operands)
{
    if (!asked.random_count) return open_suites(operands);
    if (asked.adds_neighbours)
        fatal("--around is for recorded calls; drawn cases have no neighbours");
    struct settings contenders[MAX_CONTENDERS];
    struct drawing drawing = {.offer_count = open_contenders(contenders),
                              .count = asked.random_count,
                              .seed = asked.settings.seed,
                              .memory_limit = asked.settings.memory_limit};
    for (int i = 0; i < drawing.offer_count; i++)
        drawing.offers[i] = (struct offer){contenders[i].target, survey_exports(&contenders[i])};
    choose_routines(&drawing, operands);
    static struct suites suites;
    suites = draw_suites(&drawing);
    return &suites;
}
