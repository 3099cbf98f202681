/* A layer for the ICD loader, under which PoCL's device "pthread" is a GPU without double or half
 * precision. */
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_layer.h>
#include <string.h>

static cl_icd_dispatch own, below;

static cl_int device_info(cl_device_id device, cl_device_info what, size_t room, void *value,
                          size_t *bytes)
{
    char name[256] = "";
    below.clGetDeviceInfo(device, CL_DEVICE_NAME, sizeof name, name, NULL);
    const cl_int error = below.clGetDeviceInfo(device, what, room, value, bytes);
    if (error || !value || strncmp(name, "pthread", strlen("pthread")) != 0) return error;
    if (what == CL_DEVICE_TYPE) *(cl_device_type *)value = CL_DEVICE_TYPE_GPU;
    if (what == CL_DEVICE_DOUBLE_FP_CONFIG) *(cl_device_fp_config *)value = 0;
    if (what == CL_DEVICE_EXTENSIONS) *(char *)value = '\0';
    return CL_SUCCESS;
}

cl_int clGetLayerInfo(cl_layer_info param_name, size_t param_value_size, void *param_value,
                      size_t *param_value_size_ret)
{
    const cl_layer_api_version version = CL_LAYER_API_VERSION_100;
    if (param_name != CL_LAYER_API_VERSION || (param_value && param_value_size < sizeof version))
        return CL_INVALID_VALUE;
    if (param_value) memcpy(param_value, &version, sizeof version);
    if (param_value_size_ret) *param_value_size_ret = sizeof version;
    return CL_SUCCESS;
}

cl_int clInitLayer(cl_uint num_entries, const cl_icd_dispatch *target_dispatch,
                   cl_uint *num_entries_ret, const cl_icd_dispatch **layer_dispatch_ret)
{
    const cl_uint known = sizeof own / sizeof(void *);
    *num_entries_ret = num_entries < known ? num_entries : known;
    memcpy(&below, target_dispatch, *num_entries_ret * sizeof(void *));
    own.clGetDeviceInfo = device_info;
    *layer_dispatch_ret = &own;
    return CL_SUCCESS;
}
