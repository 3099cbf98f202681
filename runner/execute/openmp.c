/* Parallel regions in the OpenMP runtime that the library has loaded. The runtimes of LLVM and
 * Intel export GNU's entry points too. */
#include "internal.h"

#include <dlfcn.h>
#include <link.h>

/* Returns a handle by which the runtime's functions are found, or null. The library may have opened
 * the runtime itself, so every loaded file is asked. */
static void *find_runtime(void)
{
    static void *runtime;
    for (const struct link_map *map = _r_debug.r_map; map && !runtime; map = map->l_next) {
        void *file = dlopen(map->l_name, RTLD_LAZY | RTLD_NOLOAD);
        if (file && dlsym(file, "GOMP_parallel") && dlsym(file, "omp_get_thread_num") &&
            dlsym(file, "omp_get_num_threads"))
            runtime = file;
        else if (file)
            dlclose(file);
    }
    return runtime;
}

enum openmp_runtime loaded_openmp_runtime(void)
{
    void *runtime = find_runtime();
    return !runtime ? OPENMP_NONE : dlsym(runtime, "__kmpc_fork_call") ? OPENMP_LLVM : OPENMP_GNU;
}

struct region {
    void (*body)(void *context, int thread);
    void *context;
    int threads;
    int (*team_size)(void), (*thread_number)(void);
    atomic_bool has_run;
};

static void enter_region(void *argument)
{
    struct region *region = argument;
    if (region->team_size() != region->threads) return;
    region->has_run = true;
    region->body(region->context, region->thread_number());
}

bool run_in_openmp_region(int threads, void (*body)(void *context, int thread), void *context)
{
    typedef void parallel(void (*body)(void *), void *argument, unsigned threads, unsigned flags);
    void *runtime = find_runtime();
    struct region region = {body, context, threads,
                            (int (*)(void))dlsym(runtime, "omp_get_num_threads"),
                            (int (*)(void))dlsym(runtime, "omp_get_thread_num")};
    ((parallel *)dlsym(runtime, "GOMP_parallel"))(enter_region, &region, threads, 0);
    return region.has_run;
}
