/* Lays out __shared__ variables. Two may have the same place if no kernel uses both. */
#include "compiler.h"

#include <stdlib.h>

enum { MOST_STATIC_BYTES = 48 * 1024 };

/* Notes every function that uses the value, or uses one that does. Returns false if a pointer to it
 * lies in a variable, where any kernel may find it. */
static bool find_users(LLVMValueRef value, void **users)
{
    for (LLVMUseRef use = LLVMGetFirstUse(value); use; use = LLVMGetNextUse(use)) {
        LLVMValueRef user = LLVMGetUser(use);
        if (LLVMIsAGlobalVariable(user)) return false;
        if (LLVMIsAInstruction(user))
            user = LLVMGetBasicBlockParent(LLVMGetInstructionParent(user));
        if (add_to_set(users, user) && !find_users(user, users)) return false;
    }
    return true;
}

static struct list kernels_that_use(const struct device_code *code, LLVMValueRef variable)
{
    void *users = NULL;
    const bool are_all_found = find_users(variable, &users);
    struct list kernels = {0};
    for (size_t i = 0; i < code->kernels.count; i++) {
        const struct kernel *kernel = code->kernels.items[i];
        if (!are_all_found || is_in_set(users, kernel->function)) append(&kernels, kernel);
    }
    free_set(users);
    return kernels;
}

static LLVMValueRef address_at(const struct device_code *code, uint64_t offset)
{
    const char *name = "emu_shared_memory";
    LLVMValueRef all = LLVMGetNamedGlobal(code->module, name);
    if (!all) all = LLVMAddGlobal(code->module, LLVMArrayType(integer_type(8), 0), name);
    LLVMValueRef index = word(offset);
    return LLVMConstGEP2(integer_type(8), LLVMConstPointerCast(all, byte_pointer_type()), &index,
                         1);
}

static LLVMValueRef place_static(const struct device_code *code, LLVMValueRef variable,
                                 const char *source)
{
    const uint64_t bytes = LLVMABISizeOfType(code->layout, LLVMGlobalGetValueType(variable));
    const uint64_t stated = LLVMGetAlignment(variable),
                   alignment = stated < MOST_ALIGNMENT ? MOST_ALIGNMENT : stated;
    const struct list kernels = kernels_that_use(code, variable);
    uint64_t offset = EMU_STATIC_SHARED_OFFSET;
    for (size_t i = 0; i < kernels.count; i++) {
        const struct kernel *kernel = kernels.items[i];
        if (offset < kernel->shared_end) offset = kernel->shared_end;
    }
    offset = (offset + alignment - 1) / alignment * alignment;
    LLVMValueRef address = address_at(code, offset);
    for (size_t i = 0; i < kernels.count; i++) {
        struct kernel *kernel = kernels.items[i];
        kernel->shared_bytes += bytes;
        kernel->shared_end = offset + bytes + EMU_SHARED_GAP;
        if (kernel->shared_bytes > MOST_STATIC_BYTES)
            fatal(EXIT_SOURCE,
                  "%s: %s has more than 48 KiB of __shared__ variables, which no GPU allows; use "
                  "dynamic shared memory",
                  source, plain_name_of(kernel->function));
        if (kernel->shared_end > EMU_SHARED_BYTES)
            fatal(EXIT_SOURCE, "%s: %s has too many __shared__ variables", source,
                  plain_name_of(kernel->function));
        append(&kernel->shared, variable_row(code, variable, address));
    }
    free(kernels.items);
    return address;
}

void place_shared_variables(const struct device_code *code, const char *source)
{
    for (LLVMValueRef variable = LLVMGetFirstGlobal(code->module), next; variable;
         variable = next) {
        next = LLVMGetNextGlobal(variable);
        if (!is_shared_variable(variable)) continue;
        LLVMValueRef address = LLVMIsDeclaration(variable)
                                   ? address_at(code, EMU_DYNAMIC_SHARED_OFFSET)
                                   : place_static(code, variable, source);
        LLVMReplaceAllUsesWith(variable, LLVMConstPointerCast(address, LLVMTypeOf(variable)));
        LLVMDeleteGlobal(variable);
    }
}
