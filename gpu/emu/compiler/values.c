/* Small steps on LLVM's values. */
#include "compiler.h"

#include <llvm-c/DebugInfo.h>
#include <string.h>

LLVMContextRef context(void)
{
    static LLVMContextRef only;
    if (!only) only = LLVMContextCreate();
    return only;
}

LLVMTypeRef integer_type(unsigned bits)
{
    return LLVMIntTypeInContext(context(), bits);
}

LLVMTypeRef byte_pointer_type(void)
{
    return LLVMPointerType(integer_type(8), 0);
}

LLVMValueRef word(uint64_t value)
{
    return LLVMConstInt(integer_type(64), value, false);
}

const char *name_of(LLVMValueRef value)
{
    size_t length = 0;
    return LLVMGetValueName2(value, &length);
}

bool is_shared_variable(LLVMValueRef variable)
{
    return LLVMGetPointerAddressSpace(LLVMTypeOf(variable)) == SHARED_ADDRESS_SPACE;
}

bool only_moves_a_pointer(LLVMValueRef value)
{
    const LLVMOpcode opcode = LLVMIsAInstruction(value)    ? LLVMGetInstructionOpcode(value)
                              : LLVMIsAConstantExpr(value) ? LLVMGetConstOpcode(value)
                                                           : LLVMRet;
    return opcode == LLVMGetElementPtr || opcode == LLVMBitCast || opcode == LLVMAddrSpaceCast;
}

LLVMValueRef base_of(LLVMValueRef pointer)
{
    while (only_moves_a_pointer(pointer))
        pointer = LLVMGetOperand(pointer, 0);
    return pointer;
}

LLVMValueRef called_function(LLVMValueRef instruction)
{
    return LLVMIsACallInst(instruction) ? LLVMIsAFunction(LLVMGetCalledValue(instruction)) : NULL;
}

bool calls(LLVMValueRef instruction, const char *name)
{
    LLVMValueRef callee = called_function(instruction);
    return callee && strcmp(name_of(callee), name) == 0;
}

LLVMValueRef add_constant(const struct device_code *code, LLVMValueRef value, const char *name)
{
    LLVMValueRef constant = LLVMAddGlobal(code->module, LLVMTypeOf(value), name);
    LLVMSetInitializer(constant, value);
    LLVMSetGlobalConstant(constant, true);
    LLVMSetLinkage(constant, LLVMPrivateLinkage);
    return LLVMConstPointerCast(constant, byte_pointer_type());
}

LLVMValueRef add_text(const struct device_code *code, const char *text, const char *name)
{
    return add_constant(code, LLVMConstStringInContext(context(), text, strlen(text), false), name);
}

unsigned attribute_kind(const char *name)
{
    return LLVMGetEnumAttributeKindForName(name, strlen(name));
}

LLVMAttributeRef passed_by_value(LLVMValueRef function, unsigned index)
{
    return LLVMGetEnumAttributeAtIndex(function, index + 1, attribute_kind("byval"));
}

uint64_t stated_alignment(LLVMValueRef call, unsigned index)
{
    LLVMAttributeRef stated =
        LLVMGetCallSiteEnumAttribute(call, index + 1, attribute_kind("align"));
    return stated ? LLVMGetEnumAttributeValue(stated) : 1;
}

void add_attribute(LLVMValueRef function, const char *name)
{
    LLVMAddAttributeAtIndex(function, LLVMAttributeFunctionIndex,
                            LLVMCreateEnumAttribute(context(), attribute_kind(name), 0));
}

void build_before(const struct device_code *code, LLVMValueRef instruction)
{
    LLVMPositionBuilderBefore(code->builder, instruction);
    LLVMSetCurrentDebugLocation2(code->builder, LLVMInstructionGetDebugLoc(instruction));
}

/* The kernel's own calls may have declared the function, but with the same arguments. */
void call_device(const struct device_code *code, const char *name, LLVMValueRef *arguments,
                 unsigned count)
{
    LLVMValueRef function = LLVMGetNamedFunction(code->module, name);
    if (!function) {
        LLVMTypeRef types[MOST_ARGUMENTS];
        for (unsigned i = 0; i < count; i++)
            types[i] = LLVMTypeOf(arguments[i]);
        function = LLVMAddFunction(
            code->module, name,
            LLVMFunctionType(LLVMVoidTypeInContext(context()), types, count, false));
        add_attribute(function, "nounwind");
        add_attribute(function, "nonlazybind");
    }
    LLVMBuildCall2(code->builder, LLVMGlobalGetValueType(function), function, arguments, count, "");
}

struct list all_instructions(const struct device_code *code)
{
    struct list all = {0};
    for (LLVMValueRef function = LLVMGetFirstFunction(code->module); function;
         function = LLVMGetNextFunction(function)) {
        for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(function); block;
             block = LLVMGetNextBasicBlock(block)) {
            for (LLVMValueRef next = LLVMGetFirstInstruction(block); next;
                 next = LLVMGetNextInstruction(next))
                append(&all, next);
        }
    }
    return all;
}
