/* Makes a module for a GPU into one for the host's processor. Both lay out types alike. */
#include "compiler.h"

#include <llvm-c/Comdat.h>
#include <stdlib.h>
#include <string.h>

static struct kernel *kernel_for(struct device_code *code, LLVMValueRef function)
{
    for (size_t i = 0; i < code->kernels.count; i++) {
        struct kernel *kernel = code->kernels.items[i];
        if (kernel->function == function) return kernel;
    }
    struct kernel *kernel = allocate(1, sizeof *kernel);
    kernel->function = function;
    append(&code->kernels, kernel);
    return kernel;
}

/* Each annotation is a function, a key and a number. */
static void read_annotations(struct device_code *code)
{
    const char *name = "nvvm.annotations";
    const unsigned count = LLVMGetNamedMetadataNumOperands(code->module, name);
    LLVMValueRef *annotations = allocate(count, sizeof(LLVMValueRef));
    LLVMGetNamedMetadataOperands(code->module, name, annotations);
    for (unsigned i = 0; i < count; i++) {
        LLVMValueRef parts[3];
        if (LLVMGetMDNodeNumOperands(annotations[i]) != COUNT_OF(parts)) continue;
        LLVMGetMDNodeOperands(annotations[i], parts);
        unsigned length = 0;
        const char *key = LLVMGetMDString(parts[1], &length);
        if (!parts[0] || !key) continue;
        if (strncmp(key, "kernel", length) == 0) kernel_for(code, parts[0]);
        if (strncmp(key, "maxntidx", length) == 0)
            kernel_for(code, parts[0])->max_threads = LLVMConstIntGetZExtValue(parts[2]);
    }
    free(annotations);
}

/* From LLVM 20 on, a function itself says what the annotations did. */
static void read_convention(struct device_code *code, LLVMValueRef function)
{
    if (LLVMGetFunctionCallConv(function) != LLVMPTXKernelCallConv) return;
    LLVMSetFunctionCallConv(function, LLVMCCallConv);
    if (LLVMIsDeclaration(function)) return;
    struct kernel *kernel = kernel_for(code, function);
    const char *key = "nvvm.maxntid";
    LLVMAttributeRef bound =
        LLVMGetStringAttributeAtIndex(function, LLVMAttributeFunctionIndex, key, strlen(key));
    unsigned length = 0;
    if (bound)
        kernel->max_threads = strtoull(LLVMGetStringAttributeValue(bound, &length), NULL, 10);
}

static void set_linkage(LLVMValueRef value, LLVMLinkage linkage)
{
    if (LLVMIsDeclaration(value) || starts_with(name_of(value), "llvm.")) return;
    LLVMSetComdat(value, NULL);
    LLVMSetVisibility(value, LLVMDefaultVisibility);
    LLVMSetLinkage(value, linkage);
}

void hide_definitions(const struct device_code *code)
{
    for (LLVMValueRef function = LLVMGetFirstFunction(code->module); function;
         function = LLVMGetNextFunction(function))
        set_linkage(function, LLVMInternalLinkage);
    for (LLVMValueRef variable = LLVMGetFirstGlobal(code->module); variable;
         variable = LLVMGetNextGlobal(variable)) {
        if (LLVMGetLinkage(variable) != LLVMPrivateLinkage)
            set_linkage(variable, LLVMInternalLinkage);
    }
}

static void retarget_function(LLVMValueRef function)
{
    static const char *const of_gpu[] = {"target-cpu", "target-features", "frame-pointer"};
    for (size_t i = 0; i < COUNT_OF(of_gpu); i++)
        LLVMRemoveStringAttributeAtIndex(function, LLVMAttributeFunctionIndex, of_gpu[i],
                                         strlen(of_gpu[i]));
    /* Without this, a large array could step over the page that guards its thread's stack. */
    if (!LLVMIsDeclaration(function))
        LLVMAddTargetDependentFunctionAttr(function, "probe-stack", "inline-asm");
    if (!LLVMIsDeclaration(function) || starts_with(name_of(function), "llvm.")) return;
    add_attribute(function, "nonlazybind");
    /* Clang makes printf into a vprintf that is not the C library's. */
    const char *own_printf = "emu_vprintf";
    if (strcmp(name_of(function), "vprintf") == 0)
        LLVMSetValueName2(function, own_printf, strlen(own_printf));
}

static void retarget_variable(LLVMValueRef variable)
{
    /* threadIdx and its like have their thread's values whenever that thread runs. */
    if (LLVMIsDeclaration(variable) && starts_with(name_of(variable), "emu_"))
        LLVMSetGlobalConstant(variable, true);
    if (!LLVMIsExternallyInitialized(variable)) return;
    LLVMSetGlobalConstant(variable, false);
    set_linkage(variable, LLVMExternalLinkage);
}

void retarget(struct device_code *code, LLVMTargetMachineRef machine)
{
    code->layout = LLVMCreateTargetDataLayout(machine);
    LLVMSetModuleDataLayout(code->module, code->layout);
    LLVMSetTarget(code->module, LLVMGetTargetMachineTriple(machine));
    read_annotations(code);
    hide_definitions(code);
    for (LLVMValueRef function = LLVMGetFirstFunction(code->module); function;
         function = LLVMGetNextFunction(function)) {
        read_convention(code, function);
        retarget_function(function);
    }
    for (LLVMValueRef variable = LLVMGetFirstGlobal(code->module); variable;
         variable = LLVMGetNextGlobal(variable))
        retarget_variable(variable);
    for (size_t i = 0; i < code->kernels.count; i++)
        set_linkage(((struct kernel *)code->kernels.items[i])->function, LLVMExternalLinkage);
}
