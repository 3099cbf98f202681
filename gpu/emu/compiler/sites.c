/* The source lines that messages name. */
#include "compiler.h"

#include <llvm-c/DebugInfo.h>
#include <stdlib.h>
#include <string.h>

static char *file_and_line(LLVMMetadataRef location)
{
    unsigned length = 0;
    const char *file =
        LLVMDIFileGetFilename(LLVMDIScopeGetFile(LLVMDILocationGetScope(location)), &length);
    if (length > 2 && starts_with(file, "./")) {
        file += 2;
        length -= 2;
    }
    return formatted("%.*s:%u", (int)length, file, LLVMDILocationGetLine(location));
}

/* Where the user's function was inlined, the line of the outermost call follows. */
char *line_of(LLVMValueRef instruction)
{
    char *inner = NULL;
    LLVMMetadataRef location = LLVMInstructionGetDebugLoc(instruction);
    for (; location; location = LLVMDILocationGetInlinedAt(location)) {
        const bool is_outermost = !LLVMDILocationGetInlinedAt(location);
        if (inner && !is_outermost) continue;
        char *line = file_and_line(location);
        if (inner) {
            char *both = strcmp(inner, line) ? formatted("%s (from %s)", inner, line)
                                             : formatted("%s", line);
            free(inner);
            free(line);
            return both;
        }
        if (is_outermost) return line;
        if (strstr(line, "blassay/cuda/"))
            free(line);
        else
            inner = line;
    }
    free(inner);
    return formatted("an unknown line");
}

/* Each call gets a text of its own, because the device tells barriers apart by that address. */
void fill_in_sites(const struct device_code *code)
{
    LLVMValueRef function = LLVMGetNamedFunction(code->module, "emu_site");
    for (LLVMUseRef use; function && (use = LLVMGetFirstUse(function));) {
        LLVMValueRef call = LLVMGetUser(use);
        char *line = line_of(call);
        LLVMReplaceAllUsesWith(call, add_text(code, line, ""));
        LLVMInstructionEraseFromParent(call);
        free(line);
    }
}
