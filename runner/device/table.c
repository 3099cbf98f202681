/* The table of devices. To add one, write a file that defines its `struct device_kind`, and name
 * that here. */
#include "device.h"

#define ALL_DEVICES(ROW)                                                                           \
    ROW(host_device)                                                                               \
    ROW(cuda_device)                                                                               \
    ROW(emulated_device)                                                                           \
    ROW(opencl_device)

#define DECLARE(kind) extern const struct device_kind kind;
ALL_DEVICES(DECLARE)

#define ADDRESS(kind) &kind,
const struct device_kind *const device_kinds[] = {ALL_DEVICES(ADDRESS) NULL};
_Static_assert(COUNT_OF(device_kinds) <= MAX_DEVICE_KINDS + 1, "raise MAX_DEVICE_KINDS");
