/* Gives each access the alignment that a GPU demands of it, which is that of its type.
 *
 * For `*(float4 *)&tile[i]`, Clang states only what it knows of `tile`. But it tags the access with
 * the type, for its analysis of aliases. Kernels break the rules behind that analysis all the time,
 * so the tags are removed once they are read. */
#include "compiler.h"

#include <regex.h>
#include <stdlib.h>
#include <string.h>

/* The operands of a tag, and of a type in it. */
enum { TAG_WHOLE_TYPE, TAG_TYPE, TAG_OFFSET, TAG_BYTES };
enum { TYPE_NAME = 2 };

static unsigned metadata_kind(const char *name)
{
    return LLVMGetMDKindIDInContext(context(), name, strlen(name));
}

static LLVMValueRef part_of(LLVMValueRef node, unsigned index)
{
    const unsigned count = LLVMGetMDNodeNumOperands(node);
    LLVMValueRef *parts = allocate(count, sizeof(LLVMValueRef));
    LLVMGetMDNodeOperands(node, parts);
    LLVMValueRef part = index < count ? parts[index] : NULL;
    free(parts);
    return part;
}

/* These types are aligned to their size, up to that of the widest access. */
static bool is_vector_of_cuda(LLVMValueRef type)
{
    static regex_t mangled;
    if (!mangled.re_nsub)
        regcomp(
            &mangled,
            "^_ZTS[0-9]+(u?(char|short|int|long|longlong)|float|double|__half|__nv_bfloat16)[24]$",
            REG_EXTENDED);
    unsigned length = 0;
    const char *name = LLVMGetMDString(part_of(type, TYPE_NAME), &length);
    return name && regexec(&mangled, name, 0, NULL, 0) == 0;
}

/* The alignment of a part of a struct or an array may come from the whole, not from its type. */
static bool is_part(LLVMValueRef pointer)
{
    for (; only_moves_a_pointer(pointer); pointer = LLVMGetOperand(pointer, 0)) {
        if (LLVMGetNumOperands(pointer) > 2) return true;
    }
    return LLVMIsAGlobalVariable(pointer);
}

/* Such a member may be misaligned. */
static bool is_in_packed_struct(LLVMValueRef pointer)
{
    for (; only_moves_a_pointer(pointer); pointer = LLVMGetOperand(pointer, 0)) {
        if (LLVMGetNumOperands(pointer) <= 2) continue;
        LLVMTypeRef whole = LLVMGetGEPSourceElementType(pointer);
        if (LLVMGetTypeKind(whole) == LLVMStructTypeKind && LLVMIsPackedStruct(whole)) return true;
    }
    return false;
}

static void align_copy(LLVMValueRef copy, LLVMValueRef type, uint64_t bytes)
{
    uint64_t alignment = is_vector_of_cuda(type) ? bytes : 1;
    for (unsigned i = 0; i < 2; i++) {
        if (!is_part(LLVMGetOperand(copy, i)) && alignment < stated_alignment(copy, i))
            alignment = stated_alignment(copy, i);
    }
    alignment |= bytes | MOST_ALIGNMENT;
    alignment &= -alignment;
    for (unsigned i = 0; i < 2; i++) {
        if (alignment <= stated_alignment(copy, i) ||
            is_in_packed_struct(LLVMGetOperand(copy, i)) ||
            LLVMIsAAllocaInst(base_of(LLVMGetOperand(copy, i))))
            continue;
        LLVMRemoveCallSiteEnumAttribute(copy, i + 1, attribute_kind("align"));
        LLVMAddCallSiteAttribute(
            copy, i + 1, LLVMCreateEnumAttribute(context(), attribute_kind("align"), alignment));
    }
}

static void align_access(const struct device_code *code, LLVMValueRef access, LLVMValueRef tag)
{
    LLVMValueRef type = part_of(tag, TAG_TYPE);
    /* A member is aligned as its struct is. */
    if (!part_of(tag, TAG_BYTES) || part_of(tag, TAG_WHOLE_TYPE) != type) return;
    const uint64_t bytes = LLVMConstIntGetZExtValue(part_of(tag, TAG_BYTES));
    if (LLVMIsAMemCpyInst(access)) align_copy(access, type, bytes);
    if (!LLVMIsALoadInst(access) && !LLVMIsAStoreInst(access)) return;
    if (is_in_packed_struct(LLVMGetOperand(access, LLVMIsAStoreInst(access) ? 1 : 0))) return;
    LLVMTypeRef scalar = LLVMTypeOf(LLVMIsALoadInst(access) ? access : LLVMGetOperand(access, 0));
    if (bytes <= sizeof(double) && bytes == LLVMABIAlignmentOfType(code->layout, scalar) &&
        LLVMGetAlignment(access) < bytes)
        LLVMSetAlignment(access, bytes);
}

/* A GPU keeps a thread's own array in registers, so kernels fill one through a pointer to a vector
 * whatever its alignment. The host's processor needs that alignment. */
static void align_local_variable(LLVMValueRef variable)
{
    const LLVMTypeKind kind = LLVMGetTypeKind(LLVMGetAllocatedType(variable));
    if ((kind == LLVMArrayTypeKind || kind == LLVMStructTypeKind) &&
        LLVMGetAlignment(variable) < MOST_ALIGNMENT)
        LLVMSetAlignment(variable, MOST_ALIGNMENT);
}

void state_alignments(const struct device_code *code)
{
    const unsigned of_type = metadata_kind("tbaa"), of_members = metadata_kind("tbaa.struct");
    const struct list all = all_instructions(code);
    for (size_t i = 0; i < all.count; i++) {
        LLVMValueRef instruction = all.items[i], tag = LLVMGetMetadata(instruction, of_type);
        if (tag) align_access(code, instruction, tag);
        if (LLVMIsAAllocaInst(instruction)) align_local_variable(instruction);
        LLVMSetMetadata(instruction, of_type, NULL);
        LLVMSetMetadata(instruction, of_members, NULL);
    }
    free(all.items);
}
