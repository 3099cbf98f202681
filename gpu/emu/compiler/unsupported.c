/* Names each line of a kernel that the emulated device cannot run. Code that no kernel reaches has
 * gone by now, and does no harm. */
#include "compiler.h"

#include <dlfcn.h>
#include <gnu/lib-names.h>
#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *__cxa_demangle(const char *, char *, size_t *, int *); // NOLINT(bugprone-reserved-identifier)

const char *plain_name_of(LLVMValueRef value)
{
    const char *name = name_of(value);
    const char *plain = starts_with(name, "_Z") ? __cxa_demangle(name, NULL, NULL, NULL) : NULL;
    return plain ? plain : name;
}

/* `asm volatile("" ::: "memory")` only holds the compiler back. */
static bool is_empty_assembly(LLVMValueRef call)
{
    char *text = LLVMPrintValueToString(LLVMGetCalledValue(call));
    const bool is_empty = strstr(text, " \"\", \"") && LLVMGetNumArgOperands(call) == 0 &&
                          LLVMGetTypeKind(LLVMTypeOf(call)) == LLVMVoidTypeKind;
    LLVMDisposeMessage(text);
    return is_empty;
}

static bool is_provided(const char *name)
{
    static void *mathematics;
    if (!mathematics) mathematics = dlopen(LIBM_SO, RTLD_LAZY);
    return starts_with(name, "emu_") || starts_with(name, "llvm.") || dlsym(mathematics, name);
}

/* The variable of another file that an operand refers to, or null. */
static LLVMValueRef missing_variable(LLVMValueRef operand)
{
    while (operand && LLVMIsAConstantExpr(operand))
        operand = LLVMGetOperand(operand, 0);
    const bool is_missing = operand && LLVMIsAGlobalVariable(operand) &&
                            LLVMIsDeclaration(operand) && !is_shared_variable(operand) &&
                            !starts_with(name_of(operand), "emu_");
    return is_missing ? operand : NULL;
}

static const char *complaint_about(LLVMValueRef instruction)
{
    if (LLVMIsACallInst(instruction) && LLVMIsAInlineAsm(LLVMGetCalledValue(instruction)) &&
        !is_empty_assembly(instruction))
        return "inline PTX cannot be emulated; give it a plain version under #ifdef "
               "BLASSAY_EMULATED";
    LLVMValueRef missing = called_function(instruction);
    if (missing && starts_with(name_of(missing), "llvm.nvvm."))
        return formatted("the GPU's instruction %s cannot be emulated", name_of(missing));
    if (missing && (!LLVMIsDeclaration(missing) || is_provided(name_of(missing)))) missing = NULL;
    for (int i = 0; !missing && i < LLVMGetNumOperands(instruction); i++)
        missing = missing_variable(LLVMGetOperand(instruction, i));
    if (!missing) return NULL;
    return formatted("'%s' is not defined in this file, and device code is not linked across files",
                     plain_name_of(missing));
}

static int compare_texts(const void *a, const void *b)
{
    return strcmp(a, b);
}

void refuse_unsupported(const struct device_code *code, const char *source)
{
    void *said = NULL;
    const struct list all = all_instructions(code);
    for (size_t i = 0; i < all.count; i++) {
        const char *complaint = complaint_about(all.items[i]);
        if (!complaint) continue;
        /* Each instance of a template has the same line. */
        const char *message = formatted("%s: error: %s\n", line_of(all.items[i]), complaint);
        if (*(const char **)tsearch(message, &said, compare_texts) == message)
            fputs(message, stderr);
    }
    if (said) fatal(EXIT_SOURCE, "%s cannot be built for the emulated device", source);
    free(all.items);
}
