/* Looks devices up in the table, and opens them. */
#include "internal.h"

#include <dlfcn.h>
#include <string.h>

const struct device_kind *find_device_kind(const char *name)
{
    const struct device_kind *const *row = device_kinds;
    while (*row && strcmp((*row)->name, name) != 0)
        row++;
    return *row;
}

int device_index(const struct device_kind *kind)
{
    int index = 0;
    while (device_kinds[index] != kind)
        index++;
    return index;
}

const struct device_kind *stand_in_for(const struct device_kind *kind)
{
    const struct device_kind *const *row = device_kinds;
    while (*row && (*row)->stands_in_for != kind)
        row++;
    return *row;
}

int list_device_names(const char *names[MAX_DEVICE_KINDS + 1], bool with_stand_ins)
{
    int count = 0;
    for (const struct device_kind *const *row = device_kinds; *row; row++) {
        if (with_stand_ins || !(*row)->stands_in_for) names[count++] = (*row)->name;
    }
    names[count] = NULL;
    return count;
}

const char *import_functions(const char *library, const struct import *imports, size_t count)
{
    void *loaded = dlopen(library, RTLD_NOW | RTLD_LOCAL);
    for (size_t i = 0; loaded && i < count; i++) {
        void *function = dlsym(loaded, imports[i].symbol);
        if (!function) loaded = NULL;
        memcpy(imports[i].function_pointer, &function, sizeof function);
    }
    return loaded ? NULL : keep_copy(dlerror());
}

static void copy_in(const struct device *device, struct location to, const void *from, size_t bytes)
{
    device->copy_by_pointers(pointer_to(to), from, bytes, device->stream);
}

static void copy_out(const struct device *device, void *to, struct location from, size_t bytes)
{
    device->copy_by_pointers(to, pointer_to(from), bytes, device->stream);
}

static void copy_within(const struct device *device, struct location to, struct location from,
                        size_t bytes)
{
    device->copy_by_pointers(pointer_to(to), pointer_to(from), bytes, device->stream);
}

const char *open_device(const struct device_kind *kind, const char *choice, struct device *device)
{
    *device = (struct device){.kind = kind, .choice = choice};
    const char *error = kind->open(device);
    device->is_gpu |= kind->is_gpu;
    if (device->copy_by_pointers) {
        device->copy_in = copy_in;
        device->copy_out = copy_out;
        device->copy_within = copy_within;
    }
    return error;
}
