#!/bin/bash
# No two kernel sources give one global name to different things. C++ forbids that, no compiler
# reports it, and the linker would keep either one for both.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

# Prints each type, inline function and variable template that more than one of the files defines
# outside an unnamed namespace. clang-format starts such definitions in the first column.
names_defined_twice() {
    awk '
        FNR == 1 || /^} \/\/ namespace/ { is_private = 0 }
        /^namespace$/ { is_private = 1 }
        {
            name = ""
            follows_template = previous ~ /^template/
            previous = $0
        }
        is_private || /^static / { next }
        /^(struct|class|union|enum) .*[{]/ {
            name = $0
            gsub(/alignas[(].*[)] |^(struct|class|union|enum)( class)? /, "", name)
            sub(/[ <].*/, "", name)
        }
        name == "" && (/^(DEVICE|HOST_DEVICE|inline|constexpr) [^=]*[(]/ || (follows_template && /^[a-z][^=]*[(]/)) {
            name = $0
            sub(/[(].*/, "", name)
            sub(/.*[ *&]/, "", name)
        }
        follows_template && /^constexpr [^(]* =/ { name = $3 }
        name != "" {
            if (name in home && home[name] != FILENAME) print name ": " home[name] " and " FILENAME
            home[name] = FILENAME
        }' "$@"
}

test_each_name_has_one_home() {
    mapfile -t sources < <(find "$root/gpu" -name emu -prune -o -regex '.*\.\(h\|cu\|cuh\)' -print)
    ((${#sources[@]} > 30)) || fail 'the sources were not found'
    names_defined_twice "${sources[@]}" >output
    [[ ! -s output ]] || fail 'rename one of each pair, or put it in an unnamed namespace'
}

test_a_second_definition_is_found() {
    cat >one.cuh <<'END'
struct alignas(16) Span {
};
template <class T>
struct alignas(sizeof(T)) Window {
};
DEVICE int *lane(int warp)
template <class T>
constexpr int side = 4;
static int helper()
namespace
{
struct Job {
};
} // namespace
enum class Kind { plain };
END
    cp one.cuh two.cuh
    equal "$(names_defined_twice one.cuh two.cuh | cut -d: -f1 | xargs)" 'Span Window lane side Kind'
}

run_tests
