// The cards that the emulated device can act as.
#include "internal.hpp"

#include <cstdlib>
#include <string>

namespace
{

// The limits are those of the CUDA C++ Programming Guide's table of compute capabilities.
constexpr size_t kib = 1024;
constexpr emu::Card cards[] = {
    {75, 64 * kib, false},
    {80, 163 * kib, true},
    {86, 99 * kib, false},
    {89, 99 * kib, false},
    {90, emu::most_shared_bytes, true},
    {120, 99 * kib, false},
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
    emu::trap(complaint.c_str());
}

} // namespace

const emu::Card &emu::card()
{
    static const Card &chosen = find_card();
    return chosen;
}
