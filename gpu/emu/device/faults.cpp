// Says what a kernel or a host program did wrong, and ends the process.
#include "threads.hpp"

#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cxxabi.h>
#include <utility>

using namespace emu;

namespace
{

void (*note_fault)(const char *kind, const char *site, const char *details);

std::string demangled(const char *name)
{
    // The demangler would take a short name such as "s" for a type.
    char *plain = std::string_view(name).substr(0, 2) == "_Z"
                      ? abi::__cxa_demangle(name, nullptr, nullptr, nullptr)
                      : nullptr;
    std::string copy = plain ? plain : name;
    std::free(plain);
    return copy;
}

void print(const std::string &kind, const char *site, const std::string &details)
{
    if (note_fault) note_fault(kind.c_str(), site, details.c_str());
    const std::string cause = site ? kind + ", at " + site : kind;
    std::fflush(stdout);
    std::fprintf(stderr, "emulated device: %s\n%s", cause.c_str(), details.c_str());
}

} // namespace

std::string emu::text(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *chars = nullptr;
    const int length = vasprintf(&chars, format, arguments);
    va_end(arguments);
    if (length < 0) stop("out of memory");
    std::string copy = chars;
    std::free(chars);
    return copy;
}

std::string emu::name_of_thread(unsigned number)
{
    const uint3 index = unflatten(number, emu_block_dim);
    return text("thread (%u,%u,%u)", index.x, index.y, index.z);
}

std::string emu::name_of_symbol(const char *mangled)
{
    // A variable of a function has that function's whole signature before its own name.
    const std::string name = demangled(mangled);
    const size_t scope = name.rfind("::");
    return "'" + (scope == std::string::npos ? name : name.substr(scope + 2)) + "'";
}

void emu::report_unwritten_read()
{
    if (const char *site = std::exchange(running.block->unwritten_site, nullptr))
        fault("read of shared memory that no thread has written", site,
              running.block->unwritten_details);
}

void emu::print_fault(const std::string &kind, const char *site, const std::string &details)
{
    // What that read gave is the likely cause of a later fault.
    report_unwritten_read();
    const uint3 block = emu_block_index;
    print(kind, site,
          details + text("  in block (%u,%u,%u) of %s\n", block.x, block.y, block.z,
                         demangled(running.launch.kernel->code->name).c_str()));
}

void emu::fault(const std::string &kind, const char *site, const std::string &details)
{
    print_fault(kind, site, details);
    std::abort();
}

void emu::stop(const std::string &cause)
{
    print(cause, nullptr, "");
    std::abort();
}

void emu_on_fault(void (*note)(const char *kind, const char *site, const char *details))
{
    note_fault = note;
}

void emu_trap(const char *cause, const char *site)
{
    fault(cause, site, "  in " + name_of_thread(running.thread->number) + "\n");
}

void emu_fail_assertion(const char *assertion, const char *site)
{
    emu_trap(text("assertion '%s' failed", assertion).c_str(), site);
}
