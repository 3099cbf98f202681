// Copies from global to shared memory that land when they are waited for.
#include "threads.hpp"

#include <cstring>

using namespace emu;

// The target is written at some time between this call and the wait, so both count as writes.
void emu_async_copy(void *to_shared, const void *from, unsigned bytes, unsigned read_bytes,
                    const char *site)
{
    if (is_checked(EMU_CHECK_ACCESSES)) {
        emu_write(static_cast<char *>(to_shared), bytes, bytes, site, nullptr);
        if (read_bytes) emu_read(static_cast<const char *>(from), read_bytes, bytes, site);
    }
    std::memset(to_shared, 0xff, bytes);
    Thread &thread = *running.thread;
    thread.copies.push_back({to_shared, from, bytes, read_bytes, thread.committed_groups, site});
}

void emu_async_commit()
{
    running.thread->committed_groups++;
}

void emu_async_wait(unsigned groups_left)
{
    Thread &thread = *running.thread;
    auto copy = thread.copies.begin();
    for (; copy != thread.copies.end() && copy->group + groups_left < thread.committed_groups;
         ++copy) {
        auto *to = static_cast<char *>(copy->to);
        if (is_checked(EMU_CHECK_ACCESSES)) emu_write(to, copy->bytes, 1, copy->site, nullptr);
        if (copy->read_bytes) std::memcpy(to, copy->from, copy->read_bytes);
        if (copy->read_bytes < copy->bytes)
            std::memset(to + copy->read_bytes, 0, copy->bytes - copy->read_bytes);
    }
    thread.copies.erase(thread.copies.begin(), copy);
}
