/* Lists the functions that a shared library exports, without loading it. */
#include "support.h"

#include <fcntl.h>
#include <link.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

struct image {
    const char *bytes;
    size_t size;
};

/* Copies an item of a table. Returns false if it lies outside the file. */
static bool read_item(struct image file, uint64_t table, uint64_t index, void *item, size_t size)
{
    if (table > file.size || index >= (file.size - table) / size) return false;
    memcpy(item, file.bytes + table + index * size, size);
    return true;
}

static const char **list_table(struct image file, ElfW(Shdr) symbols, ElfW(Shdr) texts)
{
    if (texts.sh_offset > file.size || texts.sh_size > file.size - texts.sh_offset) return NULL;
    const char **names = NULL;
    size_t count = 0;
    ElfW(Sym) symbol;
    for (size_t i = 0; i < symbols.sh_size / sizeof symbol; i++) {
        if (!read_item(file, symbols.sh_offset, i, &symbol, sizeof symbol)) return NULL;
        const int type = ELF64_ST_TYPE(symbol.st_info);
        if (symbol.st_shndx == SHN_UNDEF || (type != STT_FUNC && type != STT_GNU_IFUNC) ||
            symbol.st_name >= texts.sh_size)
            continue;
        APPEND(names, count,
               keep_text("%.*s", (int)min64(255, (int64_t)(texts.sh_size - symbol.st_name)),
                         file.bytes + texts.sh_offset + symbol.st_name));
    }
    APPEND(names, count, NULL);
    return names;
}

static const char **list_image(struct image file)
{
    ElfW(Ehdr) header;
    if (!read_item(file, 0, 0, &header, sizeof header) ||
        memcmp(header.e_ident, ELFMAG, SELFMAG) != 0 || header.e_shentsize != sizeof(ElfW(Shdr)))
        return NULL;
    ElfW(Shdr) symbols, texts;
    for (int i = 0; i < header.e_shnum; i++) {
        if (read_item(file, header.e_shoff, i, &symbols, sizeof symbols) &&
            symbols.sh_type == SHT_DYNSYM &&
            read_item(file, header.e_shoff, symbols.sh_link, &texts, sizeof texts))
            return list_table(file, symbols, texts);
    }
    return NULL;
}

const char **list_exported_functions(const char *path)
{
    const int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0) return NULL;
    struct stat status;
    char *bytes = fstat(file, &status) || !S_ISREG(status.st_mode)
                      ? MAP_FAILED
                      : mmap(NULL, status.st_size, PROT_READ, MAP_PRIVATE, file, 0);
    close(file);
    if (bytes == MAP_FAILED) return NULL;
    const char **names = list_image((struct image){bytes, status.st_size});
    munmap(bytes, status.st_size);
    return names;
}
