/* The environment variables that steer libraries, and so belong to a run's settings. */
#include "report.h"

#include <fnmatch.h>
#include <string.h>
#include <unistd.h>

static const char *const steering[] = {
    /* CPU libraries */
    "OPENBLAS*", "GOTO_*", "GOTOBLAS_*", "MKL_*", "BLIS_*", "AOCL_*", "FLEXIBLAS*", "ARMPL_*",
    "NVPL_*", "GSL_*", "LIBXSMM_*", "DNNL_*", "ONEDNN_*",
    /* Threads */
    "OMP_*", "GOMP_*", "KMP_*", "TBB_*",
    /* GPU libraries. Which GPU a process sees differs from rank to rank, and is recorded apart. */
    "CUBLAS*", "CUDNN_*", "NVBLAS_*", "MAGMA_*", "ROCBLAS_*", "HIPBLAS*", "NVIDIA_TF32_OVERRIDE",
    "CUDA_LAUNCH_BLOCKING", "CUDA_FORCE_*JIT", "CUDA_DISABLE_*JIT", "BLASSAY_EMULATED_*",
    ALGORITHM_VARIABLE,
    /* The loader */
    "LD_PRELOAD", "LD_AUDIT", "GLIBC_TUNABLES", NULL};

static const char *const left_out[] = {
    /* Results are passed around, so nothing that may be a secret goes in. */
    "*KEY*", "*TOKEN*", "*SECRET*", "*PASS*", "*PWD*", "*CRED*", "*AUTH*", "*LICEN*", "*URL*",
    /* Module systems and build scripts set these, and logs change no result. */
    "*ROOT", "*HOME", "*DIR", "*PREFIX", "*_INC*", "*_LIB", "*_LIBS", "*_VERSION", "*LOG*",
    /* The header has a key for this, however it was given. */
    ORDER_VARIABLE, NULL};

static bool is_among(const char *const *globs, const char *name)
{
    while (*globs && fnmatch(*globs, name, 0))
        globs++;
    return *globs;
}

static bool is_set_by_target(const struct target *target, const char *name)
{
    for (size_t i = 0; i < target->environment_count; i++) {
        if (!strcmp(target->environment[i].name, name)) return true;
    }
    return false;
}

json_t *steering_variables(const struct target *target)
{
    json_t *variables = json_object();
    for (char **variable = environ; *variable; variable++) {
        const size_t length = strspn(*variable, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
        if ((*variable)[length] != '=') continue;
        const char *name = keep_text("%.*s", (int)length, *variable);
        if (is_among(steering, name) && !is_among(left_out, name) &&
            !is_set_by_target(target, name))
            json_object_set_new(variables, name, json_text(*variable + length + 1));
    }
    return variables;
}
