// The kernels and variables of the loaded files. Clang's code registers them when a file is loaded.
#include "runtime.hpp"

#include <algorithm>
#include <cstring>
#include <map>

using namespace emu;

namespace
{

// A template's instance has one address on the host, however many files have registered it.
template <class Thing>
struct Registry {
    std::multimap<const void *, std::pair<const emu_module *, Thing>> entries;

    Thing find(const void *on_host) const
    {
        const auto found = entries.find(on_host);
        return found == entries.end() ? nullptr : found->second.second;
    }

    void remove(const emu_module *module)
    {
        for (auto entry = entries.begin(); entry != entries.end();)
            entry = entry->second.first == module ? entries.erase(entry) : std::next(entry);
    }
};

Registry<std::shared_ptr<LoadedKernel>> kernels;
Registry<const emu_variable *> variables;

template <class Named>
const Named *find_named(const Named *first, size_t count, const char *name)
{
    const Named *found = std::find_if(first, first + count, [&](const Named &named) {
        return std::strcmp(named.name, name) == 0;
    });
    return found == first + count ? nullptr : found;
}

} // namespace

std::shared_ptr<LoadedKernel> emu::find_kernel(const void *on_host)
{
    return kernels.find(on_host);
}

const emu_variable *emu::find_variable(const void *on_host)
{
    return variables.find(on_host);
}

// NOLINTBEGIN(bugprone-reserved-identifier): Clang chooses these names
#pragma GCC visibility push(default)
extern "C" {

// blassay-emulate has put its table in the place of the GPU's code.
const emu_module *__cudaRegisterFatBinary(const emu_module *module)
{
    if (module->version != EMU_MODULE_VERSION)
        stop("this library was built for another version of the emulated device; rebuild it");
    for (size_t i = 0; i < module->variable_count; i++) {
        const emu_variable &variable = module->variables[i];
        add_region({variable.address, variable.bytes, Memory::variable, variable.name});
    }
    return module;
}

void __cudaRegisterFatBinaryEnd(const emu_module *) {}

void __cudaRegisterFunction(const emu_module *module, const void *on_host, const char *name)
{
    const emu_kernel *code = find_named(module->kernels, module->kernel_count, name);
    if (!code) return;
    auto kernel = std::make_shared<LoadedKernel>();
    kernel->code = code;
    kernel->checks = module->checks;
    for (size_t i = 0; i < code->shared_count; i++)
        kernel->static_shared_bytes += code->shared[i].bytes;
    kernel->max_dynamic_shared_bytes = default_shared_bytes - kernel->static_shared_bytes;
    const std::lock_guard lock(device_mutex);
    kernels.entries.insert({on_host, {module, kernel}});
}

void __cudaRegisterVar(const emu_module *module, const void *on_host, const char *name)
{
    const std::lock_guard lock(device_mutex);
    variables.entries.insert(
        {on_host, {module, find_named(module->variables, module->variable_count, name)}});
}

void __cudaUnregisterFatBinary(const emu_module *module)
{
    // Queued work may need the code.
    const std::lock_guard lock(device_mutex);
    emu_device_wait();
    kernels.remove(module);
    variables.remove(module);
    for (size_t i = 0; i < module->variable_count; i++)
        remove_region(module->variables[i].address);
}
}
#pragma GCC visibility pop
// NOLINTEND(bugprone-reserved-identifier)
