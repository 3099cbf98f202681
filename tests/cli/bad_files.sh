#!/bin/bash
# A mistake in a suite or a target gets its place, its cause and exit status 2.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

test_mistakes_in_a_case() {
    while IFS='|' read -r keys column message; do
        suite "name: x, $keys"
        exits 2 list suite.yaml
        says "suite.yaml:4:$column: "
        says "$message"
    done <<'END'
m: 1, n: 1, ldaa: 1|27|did you mean 'lda'
m: 1, n: 1, form: strded|33|did you mean 'strided'
m: 1, n: 1, transa: X|35|transa
m: 1, n: []|24|empty list
m: 1, n: ""|24|no value
m: 1, n: [1,000]|27|must not start with 0
m: 1, n: 1.5|24|1.5
m: 1, n: 5..1|24|is empty
m: 1, n: 2^63|24|64 bits
m: 1, n: 1, m: 2|27|duplicate key
m: 1|5|does not set the size 'n'
m: n, n: m|18|circle
m: 5, n: 1, lda: 4|32|every expansion of case 'x' is illegal
m: 2, n: 2, a: {values: [1, 2, 3]}|39|3 values are given
m: 1, n: 1, a: {scale: row}|38|did you mean 'rows'
m: 1, n: 1, a: {scale: 0}|38|real and finite, and not zero
m: 1, n: 1, a: {scale: 2, values: [1]}|30|both 'scale' and 'values'
routine: potrf, n: 1, a: {scale: 2}|48|takes no 'scale'
m: 1, n: 1, alpha: "1,5"|34|cannot read
m: 1..100000, n: 1..100000|5|more than the limit
m: 1, n: 1/(m-1)|24|divides by zero
m: 1, n: 1...3|24|a range is FIRST..LAST
m: 1, n: 1, alpha: 1e999|34|outside the range of a double
m: 1, n: 1, labels: "a, b"|35|a label has no comma
m: 1, n: 1, each: [{labels: a}]|35|cannot be set inside 'each'
m: 1, n: 1, each: [{n: 2}]|24|every row of 'each' sets it
m: 1, each: [[{n: 1}], [{n: 2}]]|40|set by two groups
m: 1, n: 1, threads: 0|36|threads must be from 1 to
m: 1, n: *gone|24|no anchor
m: &loop [*loop], n: 1|25|inside its own anchor
END
}

test_only_illegal_cases_can_be_allowed() {
    suite 'name: x, m: 5, n: 1, lda: 4, allow_illegal: true'
    exits 0 suite.yaml --device emulated
    says '1 were refusals'
    suite 'name: x, m: 5, n: 1, lda: 4, allow_illegal: false'
    exits 2 list suite.yaml
    says 'is illegal'
}

# refuses TEXT MESSAGE
refuses() {
    printf '%b' "$1" >suite.yaml
    exits 2 list suite.yaml
    says "$2"
}

test_mistakes_in_a_file() {
    refuses '' 'the file is empty'
    refuses 'routine: geam\n' "no 'cases'"
    refuses 'routine: gaem\ncases: [{name: x}]' "suite.yaml:1:10: unknown routine 'gaem'"
    refuses 'version: 2\n' 'format version 2 is unknown'
    refuses 'cases:\n\t- name: x\n' 'a tab in the indentation'
    refuses '# caf\xe9\ncases: []' 'UTF-8'
    refuses 'include: suite.yaml\n' 'include cycle'
    refuses 'routine: scal\ncases: [{name: x, n: 1}, {name: x, n: 2}]' "already has a case named 'x'"
    refuses 'routine: scal\ndefaults: {lda: 1}\ncases: [{name: x, n: 1}]' "unknown key 'lda'"
    refuses 'routine: scal\ncases: [{name: x, n: 1}]\n---\ncases: []' 'a second document'
}

test_text_pasted_from_a_web_page() {
    local cause='a no-break space (U+00A0)' space='\xc2\xa0' cases='cases: [{name: x, n: 1}]\n'
    refuses "routine:${space}scal\n$cases" "suite.yaml:1:1: $cause follows a colon"
    refuses "${cases}routine:${space}scal\n" "suite.yaml:2:1: $cause follows a colon"
    refuses "routine: scal\ncases:\n  - name:${space}x\n" "suite.yaml:3:5: $cause follows a colon"
    refuses "routine: scal\ncases: [{name: x, n:${space}1}]" "suite.yaml:2:19: $cause follows a colon"
    refuses "cases:\n  - name: x\n$space$space- name: y\n" "suite.yaml:3:1: $cause stands before"
    local fence='\x60\x60\x60'
    refuses "${fence}yaml\nroutine: scal\n$cases$fence\n" 'suite.yaml:1:1: a Markdown code fence'
    refuses "routine: scal\r\n$cases$fence\r\n" 'suite.yaml:3:1: a Markdown code fence'
    refuses "Try this\n\n~~~\nroutine: scal\n$cases~~~\n" 'suite.yaml:3:1: a Markdown code fence'
    # In a comment or in quotes it is only a character.
    printf '%b' "# Note:${space}x\nroutine: scal\ncases: [{name: 'a:${space}b', n: 1}]" >suite.yaml
    exits 0 list suite.yaml
}

test_every_shipped_target_can_be_read() {
    for file in "$root"/runner/targets/*.yaml; do
        exits 0 describe scal --target "$(basename "$file" .yaml)" --lib unused
    done
}

test_mistakes_in_a_target() {
    suite 'name: x, m: 1, n: 1'
    while IFS='|' read -r line message; do
        printf 'extends: "%s"\n%s\n' "$planted_target" "$line" >mine.yaml
        exits 2 suite.yaml --target mine.yaml --lib "$planted_library"
        says "$message"
    done <<'END'
symbl: x|mine.yaml:2:1: unknown key 'symbl'; did you mean 'symbol'
symbol: x{nam}|unknown field {nam}
provides: {geam: plain}|mine.yaml:2:12: the target provides geam, but the library does not export planted_sgeam
setup: planted_begin()|mine.yaml:2:8: the library does not export planted_begin
setup: planted_start|write a call as
contract: {refuses_nul_handle: true}|did you mean 'refuses_null_handle'
routines: {geam: {args: [m, nn]}}|mine.yaml:2:29
context: handle|needs a 'create' call
END
}

# The message names the user's file first, and then the place that the key was inherited from.
test_mistakes_in_what_a_target_inherits() {
    suite 'name: x, m: 1, n: 1'
    echo 'extends: cblas' >middle.yaml
    while IFS='|' read -r base line place file message; do
        printf 'version: 1\nextends: %s\n%s\n' "$base" "$line" >mine.yaml
        exits 2 suite.yaml --target mine.yaml --lib "$planted_library"
        grep -qE "^mine.yaml:$place: inherited from .*/$file.yaml:[0-9]+:[0-9]+: .*$message" output ||
            fail "does not blame mine.yaml:$place for: $message"
    done <<'END'
fortran-blas||2:10|fortran-blas|the target provides scal
reference-blas||2:10|fortran-blas|the target provides scal
./middle.yaml||2:10|fortran-blas|the target provides scal
fortran-blas|forms: {strided: _s}|2:10|fortran-blas|gives no suffix for plain
fortran-blas|errors: status|3:9|fortran-blas|both a status and its result
cublas|create: null|3:9|cublas|needs a 'create' call
blassay|device: host|3:9|blassay|'device'
END
    use_mock_gpu
    printf 'extends: cublas\ncompanions: null\nprovides: null\n' >mine.yaml
    exits 2 suite.yaml --target mine.yaml --lib "$planted_library"
    grep -qE '^mine.yaml:1:10: inherited from .*cublas.yaml:.* does not export cublasCreate' output ||
        fail 'an inherited call is not blamed on extends'
}

run_tests
