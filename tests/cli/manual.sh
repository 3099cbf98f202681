#!/bin/bash
# The manual's links lead somewhere, and the runner can read the examples of docs/testing-kernels.md.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

without_code() { awk '/^```/ { inside = !inside; next } !inside' "$1"; }

# The anchors of a page's headings, as GitHub spells them.
anchors_of() {
    without_code "$1" | sed -nE '/^#+ /{s/^#+ //; s/[^[:alnum:] _-]//g; s/ /-/g; s/.*/\L&/p}'
}

# Prints each link of a page that leads to no file or to no heading.
broken_links() {
    local page=$1 link file
    while read -r link; do
        [[ $link != *://* ]] || continue
        file=$page
        [[ $link == '#'* ]] || file=$(dirname "$page")/${link%%#*}
        if [[ ! -e $file ]] ||
            { [[ $link == *'#'* ]] && ! grep -qxF -- "${link#*#}" <(anchors_of "$file"); }; then
            echo "${page#"$root/"}: $link"
        fi
    done < <(without_code "$page" | grep -oP '\]\(\K[^) ]+(?=\))')
}

test_every_link_leads_somewhere() {
    for page in "$root"/*.md "$root"/docs/*.md; do broken_links "$page"; done >output
    [[ ! -s output ]] || fail 'these links are broken'
}

test_a_broken_link_is_found() {
    echo '# The gate, in short' >b.md
    echo '[a](b.md#the-gate-in-short) [b](b.md#the-gate) [c](c.md) [d](#d)' >a.md
    equal "$(broken_links a.md | xargs)" 'a.md: b.md#the-gate a.md: c.md a.md: #d'
}

test_the_readme_names_every_page() {
    for page in "$root"/docs/*.md; do
        grep -qF "(${page#"$root/"})" "$root/README.md" || fail "no link to $page"
    done
}

test_pages_that_the_sources_name_exist() {
    (cd "$root" && grep -rIohE 'docs/[a-z-]+\.md' cmake examples gpu known lib ref runner scripts suites tests) |
        sort -u >pages
    while read -r page; do
        [[ -f $root/$page ]] || fail "a source file names $page"
    done <pages
}

# yaml_example PAGE N: the N-th block of YAML on a page.
yaml_example() {
    awk -v wanted="$2" '/^```/ { inside = ($0 == "```yaml" && ++count == wanted); next } inside' "$root/docs/$1"
}

test_the_suite_for_kernel_writers_is_read() {
    yaml_example testing-kernels.md 2 >mine.yaml
    yaml_example testing-kernels.md 1 >tiles.yaml
    exits 0 list tiles.yaml --target mine.yaml --count
    ends_with 72
}

run_tests
