/* The suites, targets and lists of known failures that are installed with the program. */
#include "support.h"

struct names {
    const char **all;
    size_t count;
};

static const char *folder_of(const char *kind)
{
    return installed_path(path_in("share/blassay", kind));
}

static void add_names(struct names *names, const char *kind, const char *subfolder)
{
    const struct listing files =
        list_folder(path_in(folder_of(kind), subfolder), yaml_endings, BY_LETTERS);
    for (size_t i = 0; i < files.count; i++)
        APPEND(names->all, names->count, keep_text("%s%s", subfolder, stem_of(files.paths[i])));
}

const char *const *shipped_suite_names(void)
{
    struct names names = {0};
    APPEND(names.all, names.count, "all");
    add_names(&names, "suites", "");
    add_names(&names, "suites", "bench/");
    APPEND(names.all, names.count, NULL);
    return names.all;
}

const char *shipped_suite(const char *name)
{
    const char *const *names = shipped_suite_names();
    const int index = find_word(names, name);
    if (index < 0) return NULL;
    return index ? keep_text("%s/%s.yaml", folder_of("suites"), names[index]) : folder_of("suites");
}

const char *shipped_file(struct place named_at, const char *kind, const char *what,
                         const char *name)
{
    struct names names = {0};
    add_names(&names, kind, "");
    APPEND(names.all, names.count, NULL);
    return keep_text("%s/%s.yaml", folder_of(kind),
                     names.all[require_word(named_at, what, names.all, name)]);
}
