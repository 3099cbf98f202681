// Fibers, any of which may switch to any other.
#pragma once

#include <boost/context/fiber.hpp>
#include <boost/context/protected_fixedsize_stack.hpp>
#include <cstdint>
#include <sanitizer/common_interface_defs.h>

class Fiber
{
  public:
    // Stands for the stack of the host thread that switches to the others.
    Fiber() = default;

    // `body` starts at the first switch to this fiber, and must never return.
    explicit Fiber(void (*body)())
    {
        namespace context = boost::context;
        context::protected_fixedsize_stack allocator(stack_bytes);
        const context::stack_context stack = allocator.allocate();
        bottom = static_cast<char *>(stack.sp) - stack.size;
        size = stack.size;
        // Stacks that all start at the end of a page would compete for the same sets of the cache.
        static size_t made = 0;
        const size_t skew = made++ % 64 * 1280;
        const context::preallocated place(static_cast<char *>(stack.sp) - skew, size - skew, stack);
        suspended =
            context::fiber(std::allocator_arg, place, allocator, [body](context::fiber &&caller) {
                arrive(std::move(caller), nullptr);
                body();
                return context::fiber();
            });
    }

    // This fiber must be the one that runs. ASan must be told of each change of stack.
    void switch_to(Fiber &next)
    {
        void *fake_stack = nullptr;
#ifdef __SANITIZE_ADDRESS__
        __sanitizer_start_switch_fiber(&fake_stack, next.bottom, next.size);
#endif
        just_left = this;
        arrive(std::move(next.suspended).resume(), fake_stack);
    }

    bool has_on_stack(const void *address) const
    {
        return uintptr_t(address) - uintptr_t(bottom) < size;
    }

  private:
    // A thread of a GPU may have 512 KiB.
    static constexpr size_t stack_bytes = 640 * 1024;
    static inline Fiber *just_left;

    boost::context::fiber suspended;
    const void *bottom = nullptr;
    size_t size = 0;

    static void arrive(boost::context::fiber &&caller, [[maybe_unused]] void *fake_stack)
    {
#ifdef __SANITIZE_ADDRESS__
        __sanitizer_finish_switch_fiber(fake_stack, &just_left->bottom, &just_left->size);
#endif
        just_left->suspended = std::move(caller);
    }
};
