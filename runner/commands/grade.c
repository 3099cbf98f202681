/* `grade`: finds out what arithmetic the matrix products of a library have. */
#include "commands.h"

#include "runner/grade/grade.h"

enum { USUAL_SIZE = 256, SIZE_ON_SLOW_DEVICE = 64 };

static struct {
    struct words types;
    uint64_t size;
    const char *svg;
} options;

static const struct flag own_flags[] = {
    {"type", "TYPE", "grade this type (default: all that the library exports)", take_another,
     &options.types},
    {"size", "N", "of the matrices (default: 256; 64 on the emulated device)", take_number,
     &options.size, LEAST_GRADED_SIZE, MOST_GRADED_SIZE},
    {"svg", "FILE", "draw the errors in a chart", take_text, &options.svg},
    {0}};

/* What the command line asks for. */
struct scope {
    const struct routine **routines;
    size_t routine_count;
    wide_set types;
    bool names_routines;
};

static struct scope read_scope(struct words names)
{
    static char *usual[] = {"gemm", "gemm_ex"};
    struct scope scope = {.types = options.types.count ? 0 : EVERYTHING,
                          .names_routines = names.count};
    if (!names.count) names = (struct words){usual, COUNT_OF(usual)};
    for (size_t i = 0; i < names.count; i++) {
        const struct routine *routine = require_routine(COMMAND_LINE, names.all[i]);
        if (!can_be_graded(routine))
            fatal("cannot grade %s, which lacks the parameters of gemm", routine->name);
        APPEND(scope.routines, scope.routine_count, routine);
    }
    for (size_t i = 0; i < options.types.count; i++)
        scope.types |=
            WIDE_BIT(require_word(COMMAND_LINE, "type", type_names(), options.types.all[i]));
    return scope;
}

/* Lists the grades to find, without their configuration. All that was named must be among them. */
static struct grades list_functions(const struct scope *scope, const struct subject_facts *facts)
{
    struct grades functions = {0};
    wide_set found = 0;
    for (size_t r = 0; r < scope->routine_count; r++) {
        const struct routine *routine = scope->routines[r];
        const size_t before = functions.count;
        for (int i = 0; i < routine->type_count; i++) {
            const int type = routine->type_order[i];
            if (!(scope->types & WIDE_BIT(type)) ||
                !(facts->exported_forms[routine->index][type] & BIT(FORM_PLAIN)))
                continue;
            APPEND(functions.all, functions.count, (struct grade){routine, type});
            found |= WIDE_BIT(type);
        }
        if (scope->names_routines && functions.count == before)
            fatal("the library does not export %s%s", routine->name,
                  options.types.count ? " in any such type" : "");
    }
    if (options.types.count && found != scope->types)
        fatal("the library exports no matrix product of type %s",
              type_names()[first_member(scope->types & ~found)]);
    if (!found) fatal("the library exports no matrix product");
    return functions;
}

/* The configurations of one function follow each other, so that they are easy to compare. */
static struct grades make_room_for_grades(struct grades functions, const struct device_kind *device)
{
    const size_t count = functions.count * asked.configuration_count;
    struct grades grades = {keep(count * sizeof *grades.all), count, (int64_t)options.size};
    if (!grades.size) grades.size = device->is_slow ? SIZE_ON_SLOW_DEVICE : USUAL_SIZE;
    for (size_t i = 0; i < count; i++) {
        grades.all[i] = functions.all[i / asked.configuration_count];
        grades.all[i].configuration =
            asked.configurations[i % asked.configuration_count]->configuration;
    }
    return grades;
}

static const char *title_of(const struct target *target, const struct subject_facts *facts)
{
    struct text text = {0};
    text_add(&text, "%s%s on %s", target->name,
             *facts->version ? keep_text(" (%s)", facts->version) : "", facts->device_name);
    for (size_t i = 0; i < asked.variable_count; i++)
        text_add(&text, "%s %s=%s", i ? "" : ", with", asked.variables[i].name,
                 asked.variables[i].value);
    char title[sizeof text.chars];
    copy_printable(title, sizeof title, text.chars);
    return keep_copy(title);
}

static int status_of(struct grades grades)
{
    int status = EXIT_TROUBLE;
    for (const struct grade *grade = grades.all; grade < grades.all + grades.count; grade++) {
        if (grade->has_failed) return EXIT_CASE_FAILED;
        if (!grade->obstacle) status = EXIT_ALL_WELL;
    }
    return status;
}

static int grade(struct words operands)
{
    asked.settings.may_lack_routines = true;
    open_target(stdout);
    const struct scope scope = read_scope(operands);
    choose_configurations(stdout);
    struct grades grades = {0};
    struct output chart = {0};
    const char *title = NULL;
    bool has_ended_badly = false;
    for (size_t part = 0; part < asked.configuration_count; part++) {
        struct settings settings = asked.settings;
        settings.target = asked.configurations[part];
        struct pool *pool = start_grading_pool(settings);
        if (part == 0) {
            const struct subject_facts *facts = pool_facts(pool);
            grades = make_room_for_grades(list_functions(&scope, facts), facts->device);
            chart = open_output(options.svg);
            title = title_of(settings.target, facts);
            print_subject(settings.target, facts);
            fflush(stdout);
        }
        for (size_t i = part; i < grades.count; i += asked.configuration_count)
            find_grade(&grades.all[i], pool, &settings, grades.size);
        const char *bad_end = stop_pool(pool);
        if (bad_end) printf("The library failed while shutting down: %s\n", bad_end);
        has_ended_badly |= bad_end != NULL;
    }
    putchar('\n');
    print_grades(grades);
    if (chart.file) draw_grades(&chart, grades, title);
    return has_ended_badly ? EXIT_CASE_FAILED : status_of(grades);
}

const struct command grade_command = {"grade",
                                      "[ROUTINE...]",
                                      "find out what arithmetic gemm has",
                                      {target_flags, configuration_flags, trial_flags, own_flags},
                                      grade};
