/* The scales, the epilogue and the further outputs of a call in cuBLASLt's trace. */
#include "cublaslt.h"

#include <blassay_plugin/matmul.h>

static const synonym epilogues[] = {{"BIAS", "add_bias"},           {"RELU", "relu"},
                                    {"RELU_AUX", "relu"},           {"RELU_BIAS", "bias_relu"},
                                    {"RELU_AUX_BIAS", "bias_relu"}, {"GELU", "gelu"},
                                    {"GELU_AUX", "gelu"},           {"GELU_BIAS", "bias_gelu"},
                                    {"GELU_AUX_BIAS", "bias_gelu"}, {0}};

/* The trace gives the types of the bias and of aux as values of cudaDataType. */
static const synonym type_numbers[] = {
    {"0", "R_32F"},   {"1", "R_64F"},      {"2", "R_16F"},      {"10", "R_32I"},
    {"14", "R_16BF"}, {"28", "R_8F_E4M3"}, {"29", "R_8F_E5M2"}, {0}};

#define WHOLE_TENSOR "SCALAR_32F"
static const struct {
    const char *of_a, *of_b, *scaling;
} scalings[] = {{WHOLE_TENSOR, WHOLE_TENSOR, "tensor"},
                {"OUTER_VEC_32F", "OUTER_VEC_32F", "outer"},
                {"VEC128_32F", "VEC128_32F", "strips"},
                {"VEC128_32F", "BLK128x128_32F", "strips_tiles"},
                {"BLK128x128_32F", "VEC128_32F", "tiles_strips"}};

static void copy_attribute(struct logged_call *call, const char *key, struct attributes *attributes,
                           const char *name)
{
    add_argument(call, key, take_attribute_or(attributes, OPERATION, name, "0"));
}

static void copy_type(struct logged_call *call, const char *key, struct attributes *attributes,
                      const char *name)
{
    const char *number = take_attribute(attributes, OPERATION, name);
    if (number) add_argument(call, key, replace_word(type_numbers, number));
}

static void add_scales(struct logged_call *call, struct attributes *attributes)
{
    const char *a = take_attribute(attributes, OPERATION, "aScalePointer"),
               *b = take_attribute(attributes, OPERATION, "bScalePointer"),
               *c = take_attribute(attributes, OPERATION, "cScalePointer"),
               *d = take_attribute(attributes, OPERATION, "dScalePointer"),
               *of_a = take_attribute_or(attributes, OPERATION, "aScaleMode", WHOLE_TENSOR),
               *of_b = take_attribute_or(attributes, OPERATION, "bScaleMode", WHOLE_TENSOR);
    if (!a && !b && !c && !d) return;
    size_t row = 0;
    while (row < COUNT_OF(scalings) &&
           !(same_word(scalings[row].of_a, of_a) && same_word(scalings[row].of_b, of_b)))
        row++;
    if (row == COUNT_OF(scalings)) {
        obstruct(call, "with scales of the kinds %s and %s", of_a, of_b);
        return;
    }
    add_argument(call, "scaling", scalings[row].scaling);
    if (a) add_argument(call, "scale_a", a);
    if (b) add_argument(call, "scale_b", b);
    if (same_word(scalings[row].scaling, "tensor")) {
        if (!c) add_argument(call, "scale_c", "1");
        if (!d) add_argument(call, "scale_d", "1");
    }
}

static void add_aux(struct logged_call *call, struct attributes *attributes)
{
    copy_attribute(call, "aux", attributes, "epilogueAuxPointer");
    copy_attribute(call, "ldaux", attributes, "epilogueAuxLd");
    copy_attribute(call, "stride_aux", attributes, "epilogueAuxBatchStride");
    copy_type(call, TYPE_OF "aux", attributes, "epilogueAuxDataType");
}

/* The trace counts the mask's steps in bits. In a case, the mask is as tight as it may be. */
static void check_mask(struct logged_call *call, struct attributes *attributes)
{
    int64_t m, bits;
    if (!read_integer(find_argument(call, "m"), &m) ||
        !read_integer(take_attribute(attributes, OPERATION, "epilogueAuxLd"), &bits) || m < 0 ||
        bits < m || bits - m >= MATMUL_MASK_ALIGNMENT)
        obstruct(call, "whose mask for ReLU is not padded as usual");
}

/* Returns whether it has an auxiliary output. */
static bool add_epilogue(struct logged_call *call, struct attributes *attributes)
{
    char *theirs = take_attribute(attributes, OPERATION, "epilogue");
    if (!theirs) return false;
    cut_prefix(&theirs, "EPILOGUE_");
    const char *ours = replace_word(epilogues, theirs);
    if (ours == theirs) {
        call->loses_epilogue = true;
        add_trait(call, "without_", theirs);
        return false;
    }
    add_argument(call, "epilogue", ours);
    if (strstr(ours, "bias")) {
        copy_attribute(call, "bias", attributes, "biasPointer");
        copy_attribute(call, "stride_bias", attributes, "biasBatchStride");
        copy_type(call, TYPE_OF "bias", attributes, "biasDataType");
    }
    if (!strstr(theirs, "AUX")) return false;
    if (strstr(ours, "gelu"))
        add_aux(call, attributes);
    else
        check_mask(call, attributes);
    return true;
}

void add_fused_parts(struct logged_call *call, struct attributes *attributes)
{
    add_scales(call, attributes);
    const bool has_auxiliary = add_epilogue(call, attributes),
               has_maximum = take_attribute(attributes, OPERATION, "amaxDPointer");
    if (has_auxiliary || has_maximum)
        add_argument(call, "extra",
                     !has_maximum    ? "auxiliary"
                     : has_auxiliary ? "both"
                                     : "maximum");
}
