/* Makes one object of a .cu file. */
#include "compiler.h"

#include <llvm-c/Analysis.h>
#include <llvm-c/BitReader.h>
#include <llvm-c/DebugInfo.h>
#include <llvm-c/Linker.h>
#include <llvm-c/Transforms/PassBuilder.h>
#include <stdlib.h>

/* These put variables in registers and inline calls, so that few accesses remain that are not to
 * shared or global memory. None of them moves an access or joins two barriers. */
#define TIDY "function(sroa,early-cse,simplifycfg)"
static const char before_checks[] = "globaldce,cgscc(inline," TIDY "),globaldce";
static const char after_checks[] =
    "function(loop(loop-rotate),sroa,early-cse<memssa>,instsimplify,loop-mssa(licm),simplifycfg)";

static LLVMModuleRef read_module(const char *file)
{
    LLVMMemoryBufferRef buffer = NULL;
    LLVMModuleRef module = NULL;
    char *error = NULL;
    if (LLVMCreateMemoryBufferWithContentsOfFile(file, &buffer, &error) ||
        LLVMParseBitcodeInContext2(context(), buffer, &module))
        fatal(EXIT_USAGE,
              "cannot read what Clang wrote; an option such as -E or -S may be the cause");
    return module;
}

static LLVMTargetMachineRef machine_for(LLVMModuleRef host)
{
    LLVMInitializeNativeTarget();
    LLVMInitializeNativeAsmPrinter();
    LLVMInitializeNativeAsmParser();
    LLVMTargetRef target = NULL;
    char *error = NULL;
    if (LLVMGetTargetFromTriple(LLVMGetTarget(host), &target, &error))
        fatal(EXIT_USAGE, "%s", error);
    return LLVMCreateTargetMachine(target, LLVMGetTarget(host), "", "", LLVMCodeGenLevelLess,
                                   LLVMRelocPIC, LLVMCodeModelDefault);
}

static void optimise(LLVMModuleRef module, const char *passes, LLVMTargetMachineRef machine)
{
    LLVMErrorRef error = LLVMRunPasses(module, passes, machine, LLVMCreatePassBuilderOptions());
    if (error) fatal(EXIT_USAGE, "%s", LLVMGetErrorMessage(error));
}

/* Returns the table, which is the only symbol that the module shows. */
static LLVMValueRef translate_device_code(struct device_code *code, const struct options *options,
                                          const char *source, LLVMTargetMachineRef machine)
{
    retarget(code, machine);
    state_alignments(code);
    define_arithmetic(code);
    optimise(code->module, before_checks, machine);
    refuse_unsupported(code, source);
    const struct list variables = list_variables(code);
    fill_in_sites(code);
    add_checks(code, options->checks);
    if (options->checks & EMU_CHECK_BARRIERS) mark_ways_round_barriers(code);
    place_shared_variables(code, source);
    if (!options->has_debug_information) LLVMStripModuleDebugInfo(code->module);
    LLVMValueRef table = add_table(code, variables, options->checks);
    hide_definitions(code);
    LLVMSetLinkage(table, LLVMExternalLinkage);
    char *error = NULL;
    if (LLVMVerifyModule(code->module, LLVMReturnStatusAction, &error))
        fatal(EXIT_USAGE, "%s: this program has a fault: %s", source, error);
    optimise(code->module, after_checks, machine);
    return table;
}

/* The host's half registers the table in place of the GPU's code. A file without kernels or device
 * variables registers nothing. */
static void join(LLVMModuleRef host, LLVMModuleRef device, LLVMValueRef table)
{
    LLVMValueRef registers = LLVMGetNamedFunction(host, "__cudaRegisterFatBinary");
    if (!registers) return;
    char *name = formatted("%s", name_of(table));
    LLVMValueRef declared = LLVMAddGlobal(host, LLVMGlobalGetValueType(table), name);
    LLVMSetOperand(LLVMGetUser(LLVMGetFirstUse(registers)), 0,
                   LLVMConstPointerCast(declared, byte_pointer_type()));
    /* The runner knows a GPU's code by the section that this empty file would have. */
    for (LLVMValueRef variable = LLVMGetFirstGlobal(host); variable;
         variable = LLVMGetNextGlobal(variable)) {
        const char *section = LLVMGetSection(variable);
        if (section && starts_with(section, ".nv")) LLVMSetSection(variable, "");
    }
    if (LLVMLinkModules2(host, device))
        fatal(EXIT_USAGE, "cannot join the host's code and the device's");
    LLVMSetLinkage(LLVMGetNamedGlobal(host, name), LLVMInternalLinkage);
    free(name);
}

const char *translate(const struct options *options, const char *source)
{
    const char *object = options->is_object ? options->output : temporary_file();
    LLVMModuleRef host = read_module(compile_for_host(options, source));
    struct device_code code = {.module = read_module(compile_for_device(options, source)),
                               .builder = LLVMCreateBuilderInContext(context())};
    LLVMTargetMachineRef machine = machine_for(host);
    join(host, code.module, translate_device_code(&code, options, source, machine));
    char *error = NULL;
    if (LLVMTargetMachineEmitToFile(machine, host, (char *)object, LLVMObjectFile, &error))
        fatal(EXIT_USAGE, "cannot write %s: %s", object, error);
    return object;
}
