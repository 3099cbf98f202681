/* C++ leaves some integer operations undefined, and kernels count on what a GPU does with them. A
 * shift by the whole width or more moves all bits out, a conversion from floating point saturates,
 * and a division by zero does not stop the program. */
#include "compiler.h"

#include <stdlib.h>
#include <string.h>

static void replace(LLVMValueRef instruction, LLVMValueRef value)
{
    LLVMReplaceAllUsesWith(instruction, value);
    LLVMInstructionEraseFromParent(instruction);
}

static void clamp_shift(LLVMBuilderRef builder, LLVMValueRef shift)
{
    LLVMValueRef value = LLVMGetOperand(shift, 0), count = LLVMGetOperand(shift, 1);
    LLVMTypeRef type = LLVMTypeOf(shift);
    const unsigned most = LLVMGetIntTypeWidth(type) - 1;
    if (LLVMIsAConstantInt(count) && LLVMConstIntGetZExtValue(count) <= most) return;
    const LLVMOpcode opcode = LLVMGetInstructionOpcode(shift);
    LLVMValueRef limit = LLVMConstInt(type, most, false);
    LLVMValueRef beyond =
        opcode == LLVMAShr ? LLVMBuildAShr(builder, value, limit, "") : LLVMConstNull(type);
    replace(shift, LLVMBuildSelect(builder, LLVMBuildICmp(builder, LLVMIntUGT, count, limit, ""),
                                   beyond, LLVMBuildBinOp(builder, opcode, value, count, ""), ""));
}

/* The result is unspecified, so any divisor will do. */
static void avoid_zero_divisor(LLVMBuilderRef builder, LLVMValueRef division)
{
    LLVMValueRef divisor = LLVMGetOperand(division, 1);
    LLVMValueRef one = LLVMConstInt(LLVMTypeOf(divisor), 1, false);
    LLVMSetOperand(
        division, 1,
        LLVMBuildSelect(builder, LLVMBuildIsNull(builder, divisor, ""), one, divisor, ""));
}

static void saturate(const struct device_code *code, LLVMValueRef conversion, const char *name)
{
    LLVMValueRef value = LLVMGetOperand(conversion, 0);
    LLVMTypeRef types[] = {LLVMTypeOf(conversion), LLVMTypeOf(value)};
    /* A GPU converts to a narrower type by way of 32 bits. */
    if (LLVMGetIntTypeWidth(types[0]) < 32) types[0] = integer_type(32);
    LLVMValueRef function = LLVMGetIntrinsicDeclaration(
        code->module, LLVMLookupIntrinsicID(name, strlen(name)), types, COUNT_OF(types));
    LLVMValueRef wide =
        LLVMBuildCall2(code->builder, LLVMGlobalGetValueType(function), function, &value, 1, "");
    replace(conversion, LLVMBuildTruncOrBitCast(code->builder, wide, LLVMTypeOf(conversion), ""));
}

void define_arithmetic(const struct device_code *code)
{
    const struct list all = all_instructions(code);
    for (size_t i = 0; i < all.count; i++) {
        LLVMValueRef instruction = all.items[i];
        if (LLVMGetTypeKind(LLVMTypeOf(instruction)) != LLVMIntegerTypeKind) continue;
        build_before(code, instruction);
        switch (LLVMGetInstructionOpcode(instruction)) {
        case LLVMShl:
        case LLVMLShr:
        case LLVMAShr: clamp_shift(code->builder, instruction); break;
        case LLVMSDiv:
        case LLVMUDiv:
        case LLVMSRem:
        case LLVMURem: avoid_zero_divisor(code->builder, instruction); break;
        case LLVMFPToSI: saturate(code, instruction, "llvm.fptosi.sat"); break;
        case LLVMFPToUI: saturate(code, instruction, "llvm.fptoui.sat"); break;
        default: break;
        }
    }
    free(all.items);
}
