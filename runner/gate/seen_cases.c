/* A hash table of the cases seen, which keeps only a 64-bit hash of each id. */
#include "internal.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { FIRST_CAPACITY = 1024 };

struct ledger {
    struct mention *slots; /* a key of 0 marks a free one */
    size_t capacity, count;
    FILE *shelf;
    bool is_rewound;
    char *line;
    size_t line_capacity;
};

static struct mention *slot_for(const struct ledger *ledger, uint64_t key)
{
    size_t position = key & (ledger->capacity - 1);
    while (ledger->slots[position].key && ledger->slots[position].key != key)
        position = (position + 1) & (ledger->capacity - 1);
    return &ledger->slots[position];
}

static void grow(struct ledger *ledger, size_t capacity)
{
    const struct ledger old = *ledger;
    ledger->capacity = capacity;
    const size_t bytes = capacity * sizeof *ledger->slots;
    ledger->slots = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (ledger->slots == MAP_FAILED) fatal("out of memory");
    /* Every look-up in a large table would also miss the TLB. */
    madvise(ledger->slots, bytes, MADV_HUGEPAGE);
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.slots[i].key) *slot_for(ledger, old.slots[i].key) = old.slots[i];
    }
    if (old.slots) munmap(old.slots, old.capacity * sizeof *old.slots);
}

struct ledger *start_ledger(void)
{
    struct ledger *ledger = keep(sizeof *ledger);
    grow(ledger, FIRST_CAPACITY);
    return ledger;
}

struct mention *look_up(struct ledger *ledger, struct case_name name)
{
    if (ledger->count >= ledger->capacity / 4 * 3) grow(ledger, 2 * ledger->capacity);
    const uint64_t key =
        hash_pair(hash_text(name.configuration) + name.activity, hash_text(name.id)) | BIT(63);
    struct mention *slot = slot_for(ledger, key);
    ledger->count += !slot->key;
    slot->key = key;
    return slot;
}

static _Noreturn void refuse_shelf(void)
{
    fatal("cannot keep the baseline's ids in a temporary file in %s: %s", P_tmpdir,
          strerror(errno));
}

/* No configuration has a space in its name; see check_header. */
void shelve_name(struct ledger *ledger, struct case_name name)
{
    if (!ledger->shelf) ledger->shelf = tmpfile();
    if (!ledger->shelf ||
        fprintf(ledger->shelf, "%d%s %s%c", name.activity, name.configuration, name.id, '\0') < 0)
        refuse_shelf();
}

bool next_shelved_name(struct ledger *ledger, struct case_name *name)
{
    if (!ledger->shelf) return false;
    if (!ledger->is_rewound && fseek(ledger->shelf, 0, SEEK_SET)) refuse_shelf();
    ledger->is_rewound = true;
    if (getdelim(&ledger->line, &ledger->line_capacity, '\0', ledger->shelf) < 0) {
        if (!feof(ledger->shelf)) refuse_shelf();
        return false;
    }
    char *rest = ledger->line + 1;
    name->activity = ledger->line[0] - '0';
    name->configuration = strsep(&rest, " ");
    name->id = rest;
    return true;
}
