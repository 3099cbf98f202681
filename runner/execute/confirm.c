/* Whether a configuration can run here, and whether it has taken effect. A library that does not
 * know a setting usually ignores it, and the run would then pass on other kernels. */
#include "survey.h"

#include "runner/plugin/plugin.h"

#include <errno.h>
#include <string.h>
#include <sys/wait.h>

void confirm_configuration(struct subject *subject)
{
    const struct target *target = subject->target;
    for (const struct confirmation *wanted = target->confirmations;
         wanted < target->confirmations + target->confirmation_count; wanted++) {
        char answer[NAME_BYTES];
        const struct setup_call *call = ask_question(subject, wanted, answer, sizeof answer);
        if (!call)
            fatal("the library cannot confirm its %s, as it lacks %s", wanted->question,
                  wanted->calls.calls[0].source);
        if (find_word(wanted->answers, answer) < 0)
            fatal("its settings had no effect: the library gives %s for its %s, not %s",
                  *answer ? answer : "nothing", wanted->question, wanted->answers[0]);
    }
}

static void load(void *settings)
{
    open_plugins();
    struct subject subject;
    load_subject(&subject, settings, NULL);
}

/* The last line of the output is the error, whether it is ours or the library's. */
static const char *complaint_in(const char *output)
{
    size_t end = strlen(output);
    while (end && output[end - 1] == '\n')
        end--;
    const char *start = memrchr(output, '\n', end);
    start = start ? start + 1 : output;
    const char *own = keep_text("%s: ", program_invocation_short_name);
    if (!strncmp(start, own, strlen(own))) start += strlen(own);
    char *line = keep_text("%.*s", (int)(output + end - start), start);
    scrub_text(line);
    return line;
}

const char *obstacle_to_configuration(const struct settings *settings)
{
    const struct target *target = settings->target;
    for (size_t i = 0; i < target->cpu_need_count; i++) {
        if (!cpu_supports(target->cpu_needs[i]))
            return keep_text("needs a CPU with %s", target->cpu_needs[i]);
    }
    struct settings own = *settings;
    const struct errand_end end = run_errand(load, &own, patience_of(settings));
    if (end.is_done) return NULL;
    /* A library may exit or abort to refuse a setting. Any other end is a fault, which must not be
     * left out of a run. */
    if (end.has_hung || (WIFSIGNALED(end.status) && WTERMSIG(end.status) != SIGABRT))
        fatal("target %s does not load in configuration %s: %s", target->name,
              target->configuration, describe_errand(end));
    const bool has_complained =
        WIFEXITED(end.status) && WEXITSTATUS(end.status) == EXIT_TROUBLE && *end.output;
    return has_complained ? complaint_in(end.output)
                          : keep_text("the library does not load: %s", describe_errand(end));
}
