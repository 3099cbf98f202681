/* Finds out which of the shipped targets' symbols a library has. */
#include "survey.h"

#include <dlfcn.h>
#include <link.h>
#include <string.h>

struct search {
    const char *path;
    const struct signature *signatures;
    enum fit *fits;
};

static enum fit fit_of_symbol(void *library, const char *const *listed, const char *symbol)
{
    if (!library) {
        while (*listed && strcmp(*listed, symbol) != 0)
            listed++;
        return *listed ? FITS_ITSELF : FITS_NOT;
    }
    const void *address = dlsym(library, symbol);
    struct link_map *own = NULL, *holder = NULL;
    Dl_info place;
    if (!address) return FITS_NOT;
    dlinfo(library, RTLD_DI_LINKMAP, &own);
    dladdr1(address, &place, (void **)&holder, RTLD_DL_LINKMAP);
    return own == holder ? FITS_ITSELF : FITS_BY_DEPENDENCY;
}

static void search_library(void *context)
{
    const struct search *search = context;
    const char *error;
    void *library = open_library((const char *const[]){search->path, NULL}, &error);
    /* Some files load only beside others, which their target names. */
    const char *const *listed = library ? NULL : list_exported_functions(search->path);
    if (!library && !listed) fatal("cannot load %s: %s", search->path, error);
    bool fits_any = false;
    for (size_t i = 0; search->signatures[i].target; i++) {
        enum fit best = FITS_NOT;
        for (const char **symbol = search->signatures[i].symbols; *symbol; symbol++) {
            const enum fit fit = fit_of_symbol(library, listed, *symbol);
            if (fit == FITS_NOT || fit > best) best = fit;
            if (fit == FITS_NOT) break;
        }
        search->fits[i] = best;
        fits_any |= best != FITS_NOT;
    }
    if (!library && !fits_any) fatal("cannot load %s: %s", search->path, error);
}

const enum fit *match_signatures(const char *path, const struct signature *signatures,
                                 double timeout)
{
    size_t count = 0;
    while (signatures[count].target)
        count++;
    struct search search = {path, signatures, share_memory((count + 1) * sizeof(enum fit))};
    require_loaded(run_errand(search_library, &search, patience_seconds(timeout, false)), path);
    return search.fits;
}
