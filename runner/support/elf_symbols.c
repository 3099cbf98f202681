/* Reads a shared library's functions, sections and dependencies, without loading it. */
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
    ElfW(Ehdr) header;
};

/* Copies an item of a table. Returns false if it lies outside the file. */
static bool read_item(struct image file, uint64_t table, uint64_t index, void *item, size_t size)
{
    if (table > file.size || index >= (file.size - table) / size) return false;
    memcpy(item, file.bytes + table + index * size, size);
    return true;
}

/* What is no ELF file for this kind of machine has no sections. */
static struct image open_image(const char *path)
{
    struct image image = {0};
    const int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0) return image;
    struct stat status;
    const char *bytes = fstat(file, &status) || !S_ISREG(status.st_mode)
                            ? MAP_FAILED
                            : mmap(NULL, status.st_size, PROT_READ, MAP_PRIVATE, file, 0);
    close(file);
    if (bytes == MAP_FAILED) return image;
    image = (struct image){bytes, status.st_size};
    ElfW(Ehdr) header;
    if (read_item(image, 0, 0, &header, sizeof header) &&
        !memcmp(header.e_ident, ELFMAG, SELFMAG) && header.e_shentsize == sizeof(ElfW(Shdr)))
        image.header = header;
    return image;
}

static void close_image(struct image file)
{
    if (file.bytes) munmap((void *)file.bytes, file.size);
}

static bool read_section(struct image file, uint64_t index, ElfW(Shdr) * section)
{
    return index < file.header.e_shnum &&
           read_item(file, file.header.e_shoff, index, section, sizeof *section);
}

/* Finds the first table of a type, and the section that holds its texts. */
static bool find_table(struct image file, uint32_t type, ElfW(Shdr) * table, ElfW(Shdr) * texts)
{
    for (int i = 0; read_section(file, i, table); i++) {
        if (table->sh_type == type) return read_section(file, table->sh_link, texts);
    }
    return false;
}

/* Returns an empty text for one that lies outside its section or the file. */
static const char *read_text(struct image file, ElfW(Shdr) texts, uint64_t offset)
{
    if (texts.sh_offset > file.size || texts.sh_size > file.size - texts.sh_offset ||
        offset >= texts.sh_size)
        return "";
    return keep_text("%.*s", (int)min64(255, (int64_t)(texts.sh_size - offset)),
                     file.bytes + texts.sh_offset + offset);
}

static const char **list_functions(struct image file)
{
    ElfW(Shdr) symbols, texts;
    if (!find_table(file, SHT_DYNSYM, &symbols, &texts)) return NULL;
    const char **names = NULL;
    size_t count = 0;
    ElfW(Sym) symbol;
    for (size_t i = 0; i < symbols.sh_size / sizeof symbol; i++) {
        if (!read_item(file, symbols.sh_offset, i, &symbol, sizeof symbol)) return NULL;
        const int type = ELF64_ST_TYPE(symbol.st_info);
        if (symbol.st_shndx == SHN_UNDEF || (type != STT_FUNC && type != STT_GNU_IFUNC)) continue;
        const char *name = read_text(file, texts, symbol.st_name);
        if (!*name) return NULL;
        APPEND(names, count, name);
    }
    APPEND(names, count, NULL);
    return names;
}

const char **list_exported_functions(const char *path)
{
    const struct image file = open_image(path);
    const char **names = list_functions(file);
    close_image(file);
    return names;
}

bool has_elf_section(const char *path, const char *name)
{
    const struct image file = open_image(path);
    ElfW(Shdr) section, texts;
    const bool has_names = read_section(file, file.header.e_shstrndx, &texts);
    bool is_found = false;
    for (int i = 0; has_names && !is_found && read_section(file, i, &section); i++)
        is_found = !strcmp(read_text(file, texts, section.sh_name), name);
    close_image(file);
    return is_found;
}

bool depends_on_library(const char *path, const char *start)
{
    const struct image file = open_image(path);
    ElfW(Shdr) table, texts;
    ElfW(Dyn) item;
    const size_t count =
        find_table(file, SHT_DYNAMIC, &table, &texts) ? table.sh_size / sizeof item : 0;
    bool is_found = false;
    for (size_t i = 0;
         i < count && !is_found && read_item(file, table.sh_offset, i, &item, sizeof item); i++)
        is_found = item.d_tag == DT_NEEDED &&
                   !strncmp(read_text(file, texts, item.d_un.d_val), start, strlen(start));
    close_image(file);
    return is_found;
}
