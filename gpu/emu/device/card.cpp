// The cards that the emulated device can act as.
#include "gpu/emu/include/emulated/primitives.h"
#include "internal.hpp"

#include <cstdlib>

namespace
{

// The figures are those of the CUDA C++ Programming Guide's tables.
constexpr size_t kib = 1024;
constexpr emu::Card cards[] = {
    {75, 64 * kib, 1024, 32}, {80, 163 * kib, 2048, 2}, {86, 99 * kib, 1536, 64},
    {89, 99 * kib, 1536, 64}, {90, 227 * kib, 2048, 2}, {120, 99 * kib, 1536, 64},
};

const emu::Card &find_card()
{
    const char *chosen = std::getenv("BLASSAY_EMULATED_ARCHITECTURE");
    if (!chosen || !*chosen) chosen = "80";
    std::string complaint = "BLASSAY_EMULATED_ARCHITECTURE must be one of";
    for (const emu::Card &card : cards) {
        if (std::to_string(card.architecture) == chosen) return card;
        complaint += " " + std::to_string(card.architecture);
    }
    emu::stop(complaint);
}

} // namespace

const emu::Card &emu::card()
{
    static const Card &chosen = find_card();
    return chosen;
}

int emu_architecture()
{
    return emu::card().architecture;
}
