// A kernel's printf. The compiler stores the arguments one after another, each aligned to its size.
#include "internal.hpp"

#include <cstdio>
#include <cstring>

namespace
{

struct Arguments {
    const char *start;
    size_t offset = 0;
    int count = 0;

    template <class T>
    T take()
    {
        T value;
        offset = (offset + sizeof(T) - 1) / sizeof(T) * sizeof(T);
        std::memcpy(&value, start + offset, sizeof(T));
        offset += sizeof(T);
        count++;
        return value;
    }
};

void print_one(std::string conversion, Arguments &arguments)
{
    for (size_t star; (star = conversion.find('*')) != std::string::npos;)
        conversion.replace(star, 1, std::to_string(arguments.take<int>()));
    const char *format = conversion.c_str();
    if (std::strchr("aAeEfFgG", conversion.back()))
        std::printf(format, arguments.take<double>());
    else if (std::strchr("sp", conversion.back()))
        std::printf(format, arguments.take<const char *>());
    else if (conversion.find_first_of("lzjt") != std::string::npos)
        std::printf(format, arguments.take<long long>());
    else
        std::printf(format, arguments.take<int>());
}

} // namespace

// Returns the number of arguments, as CUDA's does.
extern "C" [[gnu::visibility("default")]] int emu_vprintf(const char *format, const char *stored)
{
    Arguments arguments{stored};
    for (const char *next = format; *next;) {
        const size_t length = *next == '%' ? 2 + std::strspn(next + 1, "#0- +123456789.*hlzjt") : 1;
        const char last = next[length - 1];
        if (!last) break;
        if (length > 1 && std::strchr("cdiouxXaAeEfFgGsp", last))
            print_one({next, length}, arguments);
        else
            std::fwrite(next, 1, last == '%' ? 1 : length, stdout);
        next += length;
    }
    return arguments.count;
}
