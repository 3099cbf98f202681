#!/bin/bash
# `grade` names the arithmetic of libraries whose arithmetic is known, and the suites notice it.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

mock=(--target "$root/tests/mocks/arithmetics.yaml" --lib "$build/mocks/libarithmetics.so")

# cells TYPE CONFIGURATION FIELDS: those fields of its line of the table, as `cut` counts them.
cells() { tr -s ' ' <output | grep "^gemm $1 $2 " | cut -d ' ' -f "$3"; }

between() { awk "BEGIN { exit !($1 <= $2 && $2 <= $3) }" || fail "$2 is not from $1 to $3"; }

test_known_arithmetics() {
    exits 1 grade "${mock[@]}" --configuration all --size 64
    while read -r type configuration findings; do
        equal "$configuration $(cells "$type" "$configuration" 4-11)" "$configuration $findings"
    done <<'END'
s plain 24 24 rounds componentwise kept kept kept kept
d plain 53 53 rounds componentwise kept kept kept kept
s tf32 11 24 rounds componentwise kept kept kept kept
s split 16 24 rounds componentwise kept kept kept to-NaN
s truncating 24 24 truncates componentwise kept kept kept kept
d truncating 53 53 truncates componentwise kept kept kept kept
s short-sums 14 14 truncates componentwise kept kept kept kept
s long-sums 24 40 rounds componentwise kept kept kept kept
s flushing-inputs 24 24 rounds componentwise flushed kept kept kept
d flushing-results 53 53 rounds componentwise kept flushed kept kept
d fixed-point 53 55 truncates row-column kept kept lost lost
d evened-fixed-point 53 55 truncates row-column kept kept lost lost
s short-fixed-point 12 12 truncates row-column kept kept lost lost
d wrong 0 0 - none altered altered kept altered
END
    while read -r type configuration findings; do
        equal "$configuration $(cells "$type" "$configuration" 4-7,14)" "$configuration $findings"
    done <<'END'
s plain 24 24 rounds componentwise -126..127
d plain 53 53 rounds componentwise -1022..1023
s half-inputs 11 24 rounds componentwise -14..15
s half-sums 11 11 rounds componentwise -14..15
s bfloat-sums 8 8 rounds componentwise -126..127
d float-inputs 24 53 rounds componentwise -126..127
d float-sums 24 24 rounds componentwise -126..127
s half-inputs-lost-term 11 24 rounds none -14..15
END
    equal "$(cells d strassen 6-11)" 'irregular normwise kept kept spreads spreads'
    equal "$(cells d evened-strassen 7)" row-column
    # Each of two levels adds two blocks, and four products meet in a block of C.
    between 47 "$(cells d strassen 4)" 52

    # From k = 64 to 1,024, rounding errors grow like the square root, and truncations like k.
    between 2 "$(cells d plain 13) / $(cells d plain 12)" 7
    between 9 "$(cells d truncating 13) / $(cells d truncating 12)" 20
    between 0.5 "$(cells s long-sums 13)" 1

    equal "$(cells s crashing 4-9)" 'not graded; crash: ended by SIGABRT'
    equal "$(cells d crashing 4-5)" '53 53'
}

test_a_method_for_large_matrices_shows_only_there() {
    exits 0 grade "${mock[@]}" --configuration strassen --type d --size 17
    equal "$(cells d strassen 4-7)" '53 53 rounds componentwise'
    says 'k=17  k=272'
    never_says 'gemm     s'
}

test_complex_types_on_a_device() {
    exits 0 grade gemm --device emulated --type z --size 16
    equal "$(cells z 53 3-10)" '53 53 rounds componentwise kept kept kept kept'
}

test_the_chart() {
    cp "${mock[1]}" 'a<b>&.yaml'
    exits 0 grade --target 'a<b>&.yaml' --lib "${mock[3]}" --size 16 --svg chart.svg \
        --configuration plain --configuration fixed-point --type d
    xmllint --xpath 'string(/)' chart.svg >output
    says 'a<b>& on '
    says 'gemm, type d'
    # Fixed point loses whole terms, which are 2^53 roundoffs.
    says 'fixed-point: 9.01e+15'
    # Three panels and the legend.
    equal "$(xmllint --xpath 'count(//*[local-name() = "polyline"])' chart.svg)" 8
}

test_the_chart_explains_itself() {
    exits 0 grade "${mock[@]}" --size 16 --svg chart.svg --type s --env ARITHMETIC=plain --env "LONG=$(seq -s ' ' 60)"
    xmllint --xpath '//*[@class = "title"]/text()' chart.svg >output
    says 'ARITHMETIC=plain'
    equal "$(xargs <output | grep -o 'LONG=.* 60')" "LONG=$(seq -s ' ' 60)"
    (($(wc -L <output) <= 110)) || fail 'the title is cut off'
    xmllint --xpath 'string(/)' chart.svg >output
    says 'dashed line'
}

test_a_library_needs_only_gemm() {
    exits 0 grade --target fortran-blas --lib "${mock[3]}" --size 16
    equal "$(cells d 53 3-4)" '53 53'
}

test_bad_requests() {
    while IFS='|' read -r arguments message; do
        read -ra words <<<"$arguments"
        exits 2 grade "${mock[@]}" "${words[@]}"
        says "$message"
    done <<'END'
gemv|lacks the parameters of gemm
gem|did you mean
gemm_ex|does not export gemm_ex
--type d --type z|no matrix product of type z
--type q|unknown type
--size 8|from 16 to 2048
--max-memory 1K|not graded; skip: too big
--svg suite.yaml|will not write
END
    exits 2 grade --target "$planted_target" --lib "$planted_library"
    says 'exports no matrix product'
}

# scaled STATUS CONFIGURATION ENTRY
scaled() {
    exits "$1" exponents "${mock[@]}" --configuration "$2" --label quick --filter "gemm/$3/d/*" --jobs 1
}

test_the_suites_notice_what_ordinary_data_hide() {
    printf 'cases: [{name: x, routine: gemm, type: d, m: 64, n: 48, k: 40}]\n' >suite.yaml
    exits 0 suite.yaml "${mock[@]}" --configuration fixed-point --configuration strassen
    scaled 0 plain 'scaled-*'
    scaled 1 fixed-point scaled-inner
    scaled 0 fixed-point scaled-outer
    scaled 1 strassen scaled-outer
}

test_the_modes_of_cublas_can_be_read() {
    exits 0 list gemm --target "$root/examples/cublas-modes.yaml" --count
}

run_tests
