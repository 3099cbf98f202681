/* Writes the structs of gpu/emu/module.h, each as an array of words. */
#include "compiler.h"

#include <stdlib.h>

static LLVMValueRef address_word(LLVMValueRef pointer)
{
    return LLVMConstPtrToInt(pointer, integer_type(64));
}

static LLVMValueRef name_word(const struct device_code *code, LLVMValueRef named)
{
    return address_word(add_text(code, name_of(named), ""));
}

static LLVMValueRef array_word(const struct device_code *code, struct list elements)
{
    if (!elements.count) return word(0);
    LLVMValueRef *values = (LLVMValueRef *)elements.items;
    return address_word(
        add_constant(code, LLVMConstArray(LLVMTypeOf(values[0]), values, elements.count), ""));
}

#define ROW(type, ...)                                                                             \
    LLVMConstArray(integer_type(64), (LLVMValueRef[sizeof(type) / sizeof(uint64_t)]){__VA_ARGS__}, \
                   sizeof(type) / sizeof(uint64_t))

LLVMValueRef variable_row(const struct device_code *code, LLVMValueRef variable,
                          LLVMValueRef address)
{
    return ROW(struct emu_variable, name_word(code, variable), address_word(address),
               word(LLVMABISizeOfType(code->layout, LLVMGlobalGetValueType(variable))));
}

struct list list_variables(const struct device_code *code)
{
    struct list rows = {0};
    /* From the last one back, since each row adds a name at the end. */
    for (LLVMValueRef variable = LLVMGetLastGlobal(code->module); variable;
         variable = LLVMGetPreviousGlobal(variable)) {
        if (LLVMIsDeclaration(variable) || is_shared_variable(variable) ||
            starts_with(name_of(variable), "llvm."))
            continue;
        /* Equal constants must not become one, because each is known by its address. */
        LLVMSetUnnamedAddress(variable, LLVMNoUnnamedAddr);
        append(&rows, variable_row(code, variable, variable));
    }
    return rows;
}

/* They say how the argument is passed. */
static void copy_attributes(LLVMValueRef function, LLVMAttributeIndex parameter, LLVMValueRef call)
{
    const unsigned count = LLVMGetAttributeCountAtIndex(function, parameter);
    LLVMAttributeRef *attributes = allocate(count, sizeof(LLVMAttributeRef));
    LLVMGetAttributesAtIndex(function, parameter, attributes);
    for (unsigned i = 0; i < count; i++)
        LLVMAddCallSiteAttribute(call, parameter, attributes[i]);
    free(attributes);
}

/* Adds a function that takes the addresses of the kernel's arguments, and calls it. */
static LLVMValueRef add_caller(const struct device_code *code, LLVMValueRef kernel,
                               struct list *parameter_bytes)
{
    LLVMBuilderRef builder = code->builder;
    LLVMTypeRef addresses_type = LLVMPointerType(byte_pointer_type(), 0);
    LLVMValueRef caller = LLVMAddFunction(
        code->module, "run",
        LLVMFunctionType(LLVMVoidTypeInContext(context()), &addresses_type, 1, false));
    add_attribute(caller, "nounwind");
    LLVMPositionBuilderAtEnd(builder, LLVMAppendBasicBlockInContext(context(), caller, ""));
    LLVMSetCurrentDebugLocation2(builder, NULL);
    struct list arguments = {0};
    for (unsigned i = 0; i < LLVMCountParams(kernel); i++) {
        LLVMValueRef index = word(i);
        LLVMValueRef place =
            LLVMBuildGEP2(builder, byte_pointer_type(), LLVMGetParam(caller, 0), &index, 1, "");
        LLVMValueRef address = LLVMBuildLoad2(builder, byte_pointer_type(), place, "");
        LLVMAttributeRef by_value = passed_by_value(kernel, i);
        LLVMTypeRef type =
            by_value ? LLVMGetTypeAttributeValue(by_value) : LLVMTypeOf(LLVMGetParam(kernel, i));
        address = LLVMBuildPointerCast(builder, address, LLVMPointerType(type, 0), "");
        append(&arguments, by_value ? address : LLVMBuildLoad2(builder, type, address, ""));
        append(parameter_bytes, word(LLVMStoreSizeOfType(code->layout, type)));
    }
    LLVMValueRef call = LLVMBuildCall2(builder, LLVMGlobalGetValueType(kernel), kernel,
                                       (LLVMValueRef *)arguments.items, arguments.count, "");
    for (unsigned i = 1; i <= arguments.count; i++)
        copy_attributes(kernel, i, call);
    LLVMBuildRetVoid(builder);
    free(arguments.items);
    return caller;
}

static LLVMValueRef kernel_row(const struct device_code *code, const struct kernel *kernel)
{
    struct list parameter_bytes = {0};
    LLVMValueRef caller = add_caller(code, kernel->function, &parameter_bytes);
    return ROW(struct emu_kernel, name_word(code, kernel->function), address_word(caller),
               word(kernel->max_threads), array_word(code, parameter_bytes),
               word(parameter_bytes.count), array_word(code, kernel->shared),
               word(kernel->shared.count));
}

LLVMValueRef add_table(const struct device_code *code, struct list variables, uint64_t checks)
{
    struct list kernels = {0};
    for (size_t i = 0; i < code->kernels.count; i++)
        append(&kernels, kernel_row(code, code->kernels.items[i]));
    LLVMValueRef row =
        ROW(struct emu_module, word(EMU_MODULE_VERSION), word(checks), array_word(code, kernels),
            word(kernels.count), array_word(code, variables), word(variables.count));
    LLVMValueRef table = LLVMAddGlobal(code->module, LLVMTypeOf(row), "emu.module");
    LLVMSetInitializer(table, row);
    LLVMSetGlobalConstant(table, true);
    return table;
}
