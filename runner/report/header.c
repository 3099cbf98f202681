/* The record that opens a file: all that is needed to tell whether two files belong together. */
#include "report.h"

#include "runner/read/tree.h"

#include <errno.h>
#include <inttypes.h>
#include <sha2.h>
#include <string.h>
#include <time.h>

static uint64_t mix(uint64_t hash, uint64_t more)
{
    return scramble(hash + UINT64_C(0x9e3779b97f4a7c15)) ^ more;
}

static json_t *hash_value(uint64_t hash)
{
    return json_sprintf("%016" PRIx64, hash);
}

/* Comments, layout and the order of keys do not count. */
static uint64_t hash_tree(const struct node *node, const char *const *ignored_keys)
{
    uint64_t hash = node->kind == NODE_SCALAR ? hash_text(node->text) : node->kind;
    for (size_t i = 0; node->kind == NODE_LIST && i < node->count; i++)
        hash = mix(hash, hash_tree(node->items[i], NULL));
    for (size_t i = 0; node->kind == NODE_MAP && i < node->count; i++) {
        const struct pair pair = node->pairs[i];
        if (!ignored_keys || find_word(ignored_keys, pair.key->text) < 0)
            hash += scramble(mix(hash_text(pair.key->text), hash_tree(pair.value, NULL)));
    }
    return hash;
}

/* Its id, and the two keys that an id does not show. */
static uint64_t hash_case(const struct test_case *test)
{
    struct text id;
    spell_id(&id, test);
    uint64_t hash = mix(hash_text(id.chars), test->numbers[KEY_REQUIRES]);
    if (test->values[KEY_EXPECT].kind != VALUE_EXPECTATION) return hash;
    const struct expectation *expectation = test->values[KEY_EXPECT].expectation;
    hash = mix(hash, expectation->status);
    for (int key = 0; key < MAX_PARAMETERS; key++) {
        for (size_t i = 0; i < expectation->answers[key].count; i++) {
            uint64_t parts[2];
            memcpy(parts, &expectation->answers[key].values[i], sizeof parts);
            hash = mix(mix(mix(hash, key), parts[0]), parts[1]);
        }
    }
    return hash;
}

static json_t *strings(char *const *texts, size_t count)
{
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(list, json_text(texts[i]));
    return list;
}

static json_t *entry_record(const char *command, const struct invocation *invocation,
                            const struct entry *entry)
{
    json_t *labels = json_array();
    for (const char **label = entry->labels; *label; label++)
        json_array_append_new(labels, json_text(*label));
    struct text rerun;
    spell_rerun(&rerun, command, invocation, invocation->settings.target, entry);
    return pack_json("{ss so so so}", "name", entry->name, "labels", labels, "place",
                     json_text(keep_text("%s:%d", entry->place.file, entry->place.line)), "rerun",
                     json_text(rerun.chars));
}

/* The labels of the entries that the selection leaves out. */
static json_t *labels_left_out(const struct suites *suites, const struct selection *selection)
{
    json_t *seen = json_object(), *labels = json_array();
    for (size_t i = 0; i < suites->count; i++) {
        if (selects_entry(selection, &suites->entries[i])) continue;
        for (const char **label = suites->entries[i].labels; *label; label++) {
            if (!json_object_get(seen, *label)) json_array_append_new(labels, json_text(*label));
            json_object_set_new(seen, *label, json_true());
        }
    }
    json_decref(seen);
    return labels;
}

/* Walks the cases of all shards, so that each shard can prove what it is a part of. */
static json_t *survey(const char *command, const struct invocation *invocation,
                      const struct suites *suites)
{
    const struct selection *own = &invocation->selection;
    const uint64_t shards = own->shard_count ? own->shard_count : 1;
    struct selection whole = *own;
    whole.shard_count = 0;
    struct cursor cursor = {
        .suites = suites, .selection = &whole, .target = invocation->settings.target};
    json_t *entries = json_object();
    uint64_t hash = 0, cases = 0;
    for (struct test_case test; next_case(&cursor, &test);) {
        hash = mix(hash, hash_case(&test));
        if ((cursor.selected - 1) % shards != own->shard) continue;
        cases++;
        if (!json_object_get(entries, test.entry->id_prefix))
            json_object_set_new(entries, test.entry->id_prefix,
                                entry_record(command, invocation, test.entry));
    }
    json_t *selection = pack_json(
        "{so so so so sI so sI sI}", "suites", strings(invocation->suites, invocation->suite_count),
        "labels", strings(own->labels, own->label_count), "filters",
        strings(own->filters, own->filter_count), "labels_left_out", labels_left_out(suites, own),
        "cases", (json_int_t)cursor.selected, "hash", hash_value(hash), "shard",
        (json_int_t)own->shard + 1, "shards", (json_int_t)shards);
    return pack_json("{so sI so}", "selection", selection, "cases", (json_int_t)cases, "entries",
                     entries);
}

struct hashing {
    const struct subject_facts *facts;
    char hashes[MAX_LIBRARIES][SHA256_DIGEST_STRING_LENGTH];
};

static void hash_range(void *context, int part, int64_t first, int64_t end)
{
    (void)part;
    struct hashing *hashing = context;
    for (int64_t i = first; i < end; i++) {
        if (!SHA256File(hashing->facts->libraries[i], hashing->hashes[i]))
            fatal("cannot read %s: %s", hashing->facts->libraries[i], strerror(errno));
    }
}

static json_t *libraries_of(const struct subject_facts *facts)
{
    struct hashing hashing = {.facts = facts};
    set_thread_limit(core_count());
    in_parallel(facts->library_count, 1, hash_range, &hashing);
    json_t *list = json_array();
    for (int i = 0; i < facts->library_count; i++)
        json_array_append_new(list, pack_json("{so ss}", "path", json_text(facts->libraries[i]),
                                              "sha256", hashing.hashes[i]));
    json_object_set_new(json_array_get(list, 0), "opened_as", json_text(facts->opened_as));
    return list;
}

static json_t *origins_of(const struct subject_facts *facts)
{
    json_t *origins = json_object();
    for (int i = 0; i < facts->borrowed_count; i++)
        json_object_set_new(origins, facts->borrowed[i].symbol,
                            json_text(facts->libraries[facts->borrowed[i].library]));
    return origins;
}

static json_t *first_loaded_files(const struct subject_facts *facts)
{
    json_t *files = json_object();
    for (size_t i = 0; i < facts->first_loaded_count; i++) {
        json_t *file = loaded_file_record(&facts->first_loaded[i]);
        json_object_set_new(
            files, text_at(file, "name"),
            pack_json("{ss ss}", "path", text_at(file, "path"), "sha256", text_at(file, "sha256")));
        json_decref(file);
    }
    return files;
}

json_t *subject_record(const struct target *target, const struct subject_facts *facts)
{
    json_t *environment = json_object(), *setup = json_array();
    for (size_t i = 0; i < target->environment_count; i++)
        json_object_set_new(environment, target->environment[i].name,
                            json_text(target->environment[i].value));
    for (size_t i = 0; i < target->setup.count; i++)
        json_array_append_new(setup, pack_json("s", target->setup.calls[i].source));
    /* Where files lie may differ from node to node. */
    const uint64_t hash =
        hash_tree(target->source,
                  (const char *const[]){"extends", "library", "version", "recognised_by", NULL});
    return pack_json(
        "{so so so so? so so so so so so? so s{ss so sb}}", "name", json_text(target->name), "file",
        json_text(target->file), "hash", hash_value(hash), "library_version",
        *facts->version ? json_text(facts->version) : NULL, "libraries", libraries_of(facts),
        "loaded", first_loaded_files(facts), "origins", origins_of(facts), "env", environment,
        "variables", steering_variables(target), "threads",
        facts->threads ? json_integer(facts->threads) : NULL, "setup", setup, "device", "kind",
        facts->device->name, "name", json_text(facts->device_name), "gpu", facts->is_gpu);
}

static void add_configurations(json_t *header, const struct invocation *invocation)
{
    json_t *names = json_array(), *left_out = json_object();
    for (size_t i = 0; i < invocation->configuration_count; i++)
        json_array_append_new(names, json_text(invocation->configurations[i]->configuration));
    for (size_t i = 0; i < invocation->left_out_count; i++)
        json_object_set_new(left_out, invocation->left_out[i].name,
                            json_text(invocation->left_out[i].value));
    json_object_set_new(with_configuration(header, invocation->settings.target), "configurations",
                        names);
    json_object_set_new(header, "configurations_left_out", left_out);
}

json_t *header_record(const struct invocation *invocation, const struct suites *suites,
                      const struct known_faults *known, const struct subject_facts *facts)
{
    const struct settings *settings = &invocation->settings;
    char started[32];
    const time_t now = time(NULL);
    strftime(started, sizeof started, "%Y-%m-%dT%H:%M:%SZ", gmtime(&now));
    uint64_t known_hash = 0;
    for (size_t i = 0; known && i < known->count; i++)
        known_hash =
            mix(known_hash, hash_tree(known->all[i].source, (const char *const[]){"reason", NULL}));
    json_t *header = pack_json(
        "{ss si ss ss ss so si sI so? sb so so}", "record", "header", "version", RESULTS_VERSION,
        "runner", BLASSAY_VERSION, "command", known ? "run" : "bench", "started", started, "cpu",
        json_text(cpu_name()), "cores", core_count(), "seed", (json_int_t)settings->seed, "timeout",
        settings->timeout > 0 ? json_real(settings->timeout) : NULL, "exact_memory",
        settings->exact_memory, "known_hash", hash_value(known_hash), "target",
        subject_record(settings->target, facts));
    if (facts->device->has_thread_orders)
        json_object_set_new(header, "thread_order",
                            json_text(*facts->thread_order ? facts->thread_order : "forward"));
    if (settings->target->configuration) add_configurations(header, invocation);
    json_object_update_new(header, survey(known ? NULL : "bench", invocation, suites));
    return header;
}
