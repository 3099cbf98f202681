/* The part of the CUDA driver that the runner uses, on host memory. Every timing is 2 ms, unless
 * MOCK_CUDA_MILLISECONDS says otherwise. */
#include <search.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#pragma GCC diagnostic ignored "-Wmissing-prototypes"

enum { ILLEGAL_ADDRESS = 700, GRANULE = 2 << 20 };

#define SUCCEEDS(name)                                                                             \
    int name(void)                                                                                 \
    {                                                                                              \
        return 0;                                                                                  \
    }
SUCCEEDS(cuDriverGetVersion)
SUCCEEDS(cuDeviceGetAttribute)
SUCCEEDS(cuDevicePrimaryCtxRetain)
SUCCEEDS(cuCtxSetCurrent)
SUCCEEDS(cuMemHostRegister_v2)
SUCCEEDS(cuMemHostUnregister)
SUCCEEDS(cuStreamCreate)
SUCCEEDS(cuEventCreate)
SUCCEEDS(cuEventRecord)
SUCCEEDS(cuModuleLoadData)
SUCCEEDS(cuModuleGetFunction)
SUCCEEDS(cuLaunchKernel)
SUCCEEDS(cuCtxSynchronize)
SUCCEEDS(cuStreamBeginCapture_v2)
SUCCEEDS(cuGraphInstantiateWithFlags)
SUCCEEDS(cuGraphDestroy)
SUCCEEDS(cuGraphLaunch)
SUCCEEDS(cuGraphExecDestroy)

int cuInit(void)
{
    return getenv("MOCK_CUDA_IS_ABSENT") ? 100 : 0;
}

int cuGetErrorName(int error, const char **name)
{
    *name = error == ILLEGAL_ADDRESS ? "CUDA_ERROR_ILLEGAL_ADDRESS" : "CUDA_ERROR_NO_DEVICE";
    return 0;
}

/* MOCK_CUDA_GPUS has a letter for the model of each. */
static const char *models(void)
{
    const char *all = getenv("MOCK_CUDA_GPUS"), *visible = getenv("CUDA_VISIBLE_DEVICES");
    static char some[64];
    if (!all || !visible) return all ? all : "G";
    for (int i = 0; visible[2 * i - (i > 0)]; i++)
        some[i] = all[visible[2 * i] - '0'];
    return some;
}

int cuDeviceGetCount(int *count)
{
    *count = (int)strlen(models());
    return 0;
}

int cuDeviceGet(int *device, int ordinal)
{
    *device = ordinal;
    return 0;
}

int cuDeviceGetName(char *name, int length, int device)
{
    snprintf(name, length, "Mock <%cPU>", models()[device]);
    return 0;
}

int cuMemGetAllocationGranularity(size_t *bytes)
{
    *bytes = GRANULE;
    return 0;
}

int cuMemAddressReserve(char **address, size_t bytes)
{
    char *any =
        mmap(NULL, bytes + GRANULE, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    *address = any + -(uintptr_t)any % GRANULE;
    return any == MAP_FAILED || bytes % GRANULE;
}

int cuMemAddressFree(void *address, size_t bytes)
{
    return munmap(address, bytes);
}

static size_t used_bytes;

static size_t capacity(void)
{
    return (size_t)(getenv("MOCK_CUDA_IS_LARGE") ? 4 : 1) << 30;
}

int cuMemGetInfo_v2(size_t *free_bytes, size_t *total_bytes)
{
    *free_bytes = *total_bytes = capacity();
    return 0;
}

int cuMemCreate(uint64_t *handle, size_t bytes)
{
    *handle = bytes;
    fprintf(stderr, "cuMemCreate %zu MiB\n", bytes >> 20);
    if (bytes % GRANULE || used_bytes + bytes > capacity()) return 1;
    used_bytes += bytes;
    return 0;
}

/* Memory whose handle was released is freed with its mapping, which is the last one made. */
static void *last_mapping, *released_mappings;

static int by_address(const void *a, const void *b)
{
    return (a > b) - (a < b);
}

int cuMemMap(void *address, size_t bytes, size_t offset, uint64_t handle)
{
    last_mapping = address;
    return (uintptr_t)address % GRANULE || offset || handle != bytes;
}

int cuMemRelease(void)
{
    return !tsearch(last_mapping, &released_mappings, by_address);
}

int cuMemSetAccess(void *address, size_t bytes)
{
    return mprotect(address, bytes, PROT_READ | PROT_WRITE);
}

int cuMemUnmap(void *address, size_t bytes)
{
    if (tdelete(address, &released_mappings, by_address)) used_bytes -= bytes;
    return mprotect(address, bytes, PROT_NONE);
}

/* Its streams run everything at once, so nothing can be captured. */
int cuStreamEndCapture(void)
{
    return ILLEGAL_ADDRESS;
}

int cuMemAlloc_v2(void **memory, size_t bytes)
{
    return posix_memalign(memory, 256, bytes);
}

int cuMemFree_v2(void *memory)
{
    free(memory);
    return 0;
}

int cuMemcpyAsync(void *to, const void *from, size_t bytes)
{
    /* The benchmark's copies of a gibibyte only cost time here. */
    if (bytes < 1 << 24) memcpy(to, from, bytes);
    return 0;
}

int cuStreamSynchronize(void)
{
    return getenv("MOCK_CUDA_IS_DEAD") ? ILLEGAL_ADDRESS : 0;
}

int cuEventElapsedTime(float *milliseconds)
{
    static int count;
    const char *stated = getenv("MOCK_CUDA_MILLISECONDS");
    *milliseconds = stated ? strtof(stated, NULL) : 2;
    if (getenv("MOCK_CUDA_IS_NOISY") && count++ % 2) *milliseconds *= 1.5F;
    return 0;
}
