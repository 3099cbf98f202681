/* Tells a thread that goes round a barrier from one that returns before it, which is allowed.
 *
 * The first kind goes on to writes that the barrier also leads to, or to the next pass of its loop.
 * So a call there says that the thread has left the barrier behind. If others then wait at it, that
 * is a fault. */
#include "compiler.h"

#include <stdlib.h>

/* The set of the blocks from which a thread can come to the last one, and of that one. No way leads
 * through the avoided block, which may be null. */
static void *blocks_before(LLVMBasicBlockRef last, LLVMBasicBlockRef avoided)
{
    void *found = NULL;
    struct list blocks = {0};
    add_to_set(&found, last);
    append(&blocks, last);
    for (size_t i = 0; i < blocks.count; i++) {
        for (LLVMUseRef use = LLVMGetFirstUse(LLVMBasicBlockAsValue(blocks.items[i])); use;
             use = LLVMGetNextUse(use)) {
            LLVMValueRef jump = LLVMIsAInstruction(LLVMGetUser(use));
            if (jump && LLVMGetInstructionParent(jump) != avoided &&
                add_to_set(&found, LLVMGetInstructionParent(jump)))
                append(&blocks, LLVMGetInstructionParent(jump));
        }
    }
    free(blocks.items);
    return found;
}

static LLVMValueRef first_write(LLVMBasicBlockRef block)
{
    LLVMValueRef next = LLVMGetFirstInstruction(block);
    while (next && !calls(next, "emu_write") && !calls(next, "emu_atomic"))
        next = LLVMGetNextInstruction(next);
    return next;
}

static bool has_barrier(LLVMBasicBlockRef block)
{
    for (LLVMValueRef next = LLVMGetFirstInstruction(block); next;
         next = LLVMGetNextInstruction(next)) {
        if (calls(next, "emu_block_barrier")) return true;
    }
    return false;
}

/* In a loop, a thread goes round a barrier by a jump to the block that follows the barrier's own.
 */
static void mark_jumps_over(const struct device_code *code, LLVMValueRef barrier, void *before)
{
    LLVMBasicBlockRef own = LLVMGetInstructionParent(barrier);
    LLVMValueRef end = LLVMGetBasicBlockTerminator(own);
    if (LLVMGetNumSuccessors(end) != 1 || LLVMGetSuccessor(end, 0) == own) return;
    LLVMBasicBlockRef after = LLVMGetSuccessor(end, 0);
    void *before_in_this_pass = blocks_before(own, after);
    for (LLVMUseRef use = LLVMGetFirstUse(LLVMBasicBlockAsValue(after)); use;
         use = LLVMGetNextUse(use)) {
        LLVMValueRef jump = LLVMIsABranchInst(LLVMGetUser(use));
        if (!jump || !LLVMIsConditional(jump) || !is_in_set(before, after) ||
            !is_in_set(before_in_this_pass, LLVMGetInstructionParent(jump)))
            continue;
        LLVMValueRef site = LLVMGetOperand(barrier, 1), none = LLVMConstNull(LLVMTypeOf(site));
        const bool jumps_if_true = LLVMGetSuccessor(jump, 0) == after;
        build_before(code, jump);
        site = LLVMBuildSelect(code->builder, LLVMGetCondition(jump), jumps_if_true ? site : none,
                               jumps_if_true ? none : site, "");
        call_device(code, "emu_leave_barrier_behind", &site, 1);
    }
    free_set(before_in_this_pass);
}

static void mark_writes_after(const struct device_code *code, LLVMValueRef barrier, void *before)
{
    LLVMValueRef site = LLVMGetOperand(barrier, 1);
    void *seen = NULL;
    struct list blocks = {0};
    append(&blocks, LLVMGetInstructionParent(barrier));
    for (size_t i = 0; i < blocks.count; i++) {
        LLVMValueRef jump = LLVMGetBasicBlockTerminator(blocks.items[i]);
        for (unsigned j = 0; j < LLVMGetNumSuccessors(jump); j++) {
            LLVMBasicBlockRef next = LLVMGetSuccessor(jump, j);
            if (!add_to_set(&seen, next)) continue;
            const bool is_past = !is_in_set(before, next);
            /* A thread that comes to another barrier is found there. */
            if (is_past && has_barrier(next)) continue;
            LLVMValueRef write = is_past ? first_write(next) : NULL;
            if (!write) {
                append(&blocks, next);
                continue;
            }
            build_before(code, write);
            call_device(code, "emu_leave_barrier_behind", &site, 1);
        }
    }
    free(blocks.items);
    free_set(seen);
}

void mark_ways_round_barriers(const struct device_code *code)
{
    LLVMValueRef barrier = LLVMGetNamedFunction(code->module, "emu_block_barrier");
    for (LLVMUseRef use = barrier ? LLVMGetFirstUse(barrier) : NULL; use;
         use = LLVMGetNextUse(use)) {
        LLVMValueRef call = LLVMGetUser(use);
        void *before = blocks_before(LLVMGetInstructionParent(call), NULL);
        mark_jumps_over(code, call, before);
        mark_writes_after(code, call, before);
        free_set(before);
    }
}
