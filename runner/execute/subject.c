/* Opens the device, loads the library under test and sets it up. */
#include "survey.h"

#include <dlfcn.h>
#include <link.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* Opens the GPU that the target is made for. Returns null, or why it cannot be used here. A library
 * that exists but is broken is not such a reason: it is an error later, so that the stand-in's
 * library is not judged in its place. */
static const char *try_gpu(const struct target *target, bool has_stand_in, struct device *device)
{
    const char *const *names = libraries_for(target, target->device);
    if (!names) return keep_text("the target has no %s library", target->device->title);
    const char *error = open_device(target->device, NULL, device);
    if (error) return keep_text("no GPU (%s)", error);
    const bool is_missing = access(installed_path(keep_text("lib/%s", names[0])), F_OK) &&
                            has_stand_in && !open_library(names, &error);
    return is_missing ? keep_text("%s was not built", names[0]) : NULL;
}

/* `library` is null if it has not been loaded. `obstacle` is why a stand-in was taken, or empty. */
static void refuse_misfit(const struct target *target, const struct device_kind *kind,
                          void *library, const char *obstacle)
{
    const char *const *names = libraries_for(target, kind);
    if (!kind->explain_misfit || !names || !*names) return;
    struct link_map *loaded = NULL;
    if (library && dlinfo(library, RTLD_DI_LINKMAP, &loaded)) fatal("%s", dlerror());
    const char *misfit = kind->explain_misfit(loaded ? loaded->l_name : *names);
    if (!misfit) return;
    fatal("target %s cannot run: %s%s%s", target->name, obstacle, *obstacle ? ", and " : "",
          misfit);
}

/* Opens the device. Returns why a stand-in was taken in place of a GPU, or an empty text. */
static const char *choose_device(const struct settings *settings, struct device *device)
{
    const char *obstacle = "";
    const struct target *target = settings->target;
    const struct device_kind *kind = settings->device ? settings->device : target->device;
    if (!settings->device && kind->is_gpu) {
        kind = stand_in_for(kind);
        const bool has_stand_in = kind && libraries_for(target, kind);
        obstacle = try_gpu(target, has_stand_in, device);
        if (!obstacle) return "";
        if (!has_stand_in) {
            refuse_misfit(target, target->device, NULL, "");
            fatal("target %s cannot run: %s", target->name, obstacle);
        }
    }
    if (!libraries_for(target, kind))
        fatal("target %s has no library for the %s device", target->name, kind->name);
    const char *error = open_device(kind, settings->device_choice, device);
    if (error) fatal("cannot open the %s device: %s", kind->name, error);
    return obstacle;
}

static void require_helpers(const struct subject *subject)
{
    const struct target *target = subject->target;
    const char *const symbols[] = {target->message_symbol, target->kernel_symbol};
    for (size_t i = 0; i < COUNT_OF(symbols); i++) {
        if (symbols[i] && !dlsym(subject->library, symbols[i]))
            fatal_at((struct place){.file = target->file}, "the library does not export %s",
                     symbols[i]);
    }
}

static void gather_facts(struct subject *subject, int loaded_before, struct subject_facts *facts)
{
    facts->device = subject->device.kind;
    facts->is_gpu = subject->device.is_gpu;
    facts->like_gpus = subject->device.like_gpus;
    facts->free_bytes = subject->device.free_bytes;
    snprintf(facts->device_name, sizeof facts->device_name, "%s", subject->device.name);
    list_libraries(subject->library, loaded_before, facts);
    refuse_stray_companions(subject->target, facts);
}

/* The loader knows files by relative paths, and a library may change the working folder. */
static void return_to(const char *folder)
{
    if (*folder && chdir(folder)) fatal("cannot return to the folder %s", folder);
}

void load_subject(struct subject *subject, const struct settings *settings,
                  struct subject_facts *facts)
{
    const struct target *target = settings->target;
    *subject =
        (struct subject){target, call_seconds(settings->timeout, target->on_host, 0),
                         .may_lack_routines = settings->may_lack_routines, .pointer_mode = -1};
    for (size_t i = 0; i < target->environment_count; i++)
        setenv(target->environment[i].name, target->environment[i].value, 1);
    const char *why_emulated = choose_device(settings, &subject->device);
    const struct device_kind *kind = subject->device.kind;
    apply_thread_order(settings, kind);
    if (subject->device.on_fault) subject->device.on_fault(note_device_fault);

    char folder[PATH_MAX];
    if (!getcwd(folder, sizeof folder)) *folder = '\0';
    const int loaded_before = count_loaded_libraries();
    const char *error;
    subject->library = open_subject(libraries_for(target, kind), target->companions, &error);
    refuse_misfit(target, kind, subject->library, why_emulated);
    if (!subject->library) fatal("cannot load target %s: %s", target->name, error);
    note_progress();
    return_to(folder);
    if (facts) {
        snprintf(facts->why_emulated, sizeof facts->why_emulated, "%s", why_emulated);
        const char *order = thread_order_of(settings, target, kind);
        snprintf(facts->thread_order, sizeof facts->thread_order, "%s", order ? order : "");
        list_libraries(subject->library, loaded_before, facts);
        find_exports(subject, facts);
        require_helpers(subject);
    }
    make_setup_calls(subject, &target->create);
    make_setup_calls(subject, &target->setup);
    confirm_configuration(subject);
    /* Both pointer modes are set once, so that a mistake in either shows now and not as a crash of
     * every case. */
    make_setup_calls(subject, &target->pointer_modes[POINTERS_DEVICE]);
    make_setup_calls(subject, &target->pointer_modes[POINTERS_HOST]);
    if (facts) read_version(subject, facts->version, sizeof facts->version);
    return_to(folder);
    if (facts) gather_facts(subject, loaded_before, facts);
    subject->changed_by_loading = changed_arithmetic();
}

struct deadline begin_side_call(const struct subject *subject, enum stage stage)
{
    return set_deadline((struct deadline){stage, (float)subject->seconds_per_call});
}

void create_handle(struct subject *subject)
{
    if (subject->target->context != CONTEXT_HANDLE) return;
    const struct deadline before = begin_side_call(subject, STAGE_HANDLE);
    subject->pointer_mode = -1;
    make_setup_calls(subject, &subject->target->create);
    make_setup_calls(subject, &subject->target->setup);
    set_deadline(before);
}

void destroy_handle(struct subject *subject)
{
    if (subject->target->context != CONTEXT_HANDLE) return;
    const struct deadline before = begin_side_call(subject, STAGE_HANDLE);
    unload_subject(subject);
    set_deadline(before);
}

void unload_subject(struct subject *subject)
{
    make_setup_calls(subject, &subject->target->destroy);
}

void *find_function(const struct subject *subject, const struct plan *plan,
                    const struct binding *binding, struct text *symbol)
{
    spell_function(symbol, plan, binding, subject->target);
    return dlsym(subject->library, symbol->chars);
}

void ask_subject(const struct subject *subject, const char *symbol, char *answer, size_t size)
{
    const char *(*ask)(void *) =
        symbol ? (const char *(*)(void *))dlsym(subject->library, symbol) : NULL;
    *answer = '\0';
    if (!ask) return;
    const struct deadline before = begin_side_call(subject, STAGE_QUERY);
    const char *said = ask(subject->handle);
    copy_printable(answer, size, said ? said : "");
    set_deadline(before);
}
