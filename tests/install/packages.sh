#!/bin/bash
# The installed tree, the tarball and the Debian package, each used far from where it was built.
# shellcheck source=tests/install/consumer.bash
source "$(dirname "$0")/consumer.bash"

install_here() { succeeds cmake --install "$build" --prefix "$PWD/prefix"; }
package() { succeeds cpack --config "$build/CPackConfig.cmake" -G "$1" -B "$PWD"; }

test_pkg_config_after_a_move() {
    install_here
    mv prefix moved
    check_program moved
    local flags
    read -ra flags < <(PKG_CONFIG_PATH=moved/lib/pkgconfig pkg-config --cflags --libs blassay-emulated)
    succeeds cc "$root/tests/install/consumer/norm.c" -o norm "${flags[@]}"
    equal "$(LD_LIBRARY_PATH=moved/lib ./norm)" 5
}

test_libraries_have_versions_and_export_only_their_interface() {
    install_here
    for library in prefix/lib/*.so; do
        succeeds readelf --dynamic "$library"
        says "soname: [${library##*/}.0]"
        never_says "$build"
    done
    cat prefix/include/blassay/*.h | grep -oP '\bblassay_\w+(?=\()' | sort -u >declared
    for library in prefix/lib/libblassay*.so; do
        nm --dynamic --defined-only --just-symbols "$library" | sort >exported
        succeeds diff declared exported
    done
    nm --dynamic --defined-only --just-symbols --demangle prefix/lib/libemulated_device.so >exported
    refuses grep -Ev '^(emu_|(__)?cuda|BLASSAY_EMULATED$)' exported
}

test_man_page_has_every_command_and_option() {
    install_here
    MANWIDTH=200 man --warnings --manpath prefix/share/man blassay >output 2>warnings
    equal "$(cat warnings)" ''
    says "Blassay $("$runner" --version | cut -d ' ' -f 2)"
    local count=0
    for command in $("$runner" --help | grep -oP '^  runner \[?\K\w+'); do
        equal "$(awk -v name="$command" '/^   blassay / { within = $2 ~ "^\\[?" name "\\]?$" }
                                         within && /^       -/' output | grep -oP '^ +(-., )?\K--\S+')" \
            "$("$runner" "$command" --help | grep -oP '^  (-., )?\K--\S+')"
        count=$((count + 1))
    done
    ((count > 1)) || fail 'the help lists no commands'
}

# check_tutorial PREFIX: types the commands of docs/testing-kernels.md, with no CUDA Toolkit on the
# path. Each block must print the text that follows it, and only the one that shows a crash may fail.
check_tutorial() (
    export PATH=$PWD/$1/bin:/usr/bin:/bin
    mkdir tutorial && cd tutorial
    awk '/^```/ { kind = substr($0, 4); count += kind == "sh"; next }
         kind == "sh" || kind == "text" { print > (count "." kind) }' "$root/docs/testing-kernels.md"
    local blocks=("$PWD"/*.sh) crashes=0 block shown line
    for block in "${blocks[@]}"; do
        shown=${block%.sh}.text
        touch "$shown"
        if grep -q ^CRASH "$shown"; then
            refuses bash -e "$block"
            crashes=$((crashes + 1))
        else
            succeeds bash -e "$block"
        fi
        while IFS= read -r line; do says "$line"; done <"$shown"
        [[ ! -d mine ]] || cd mine
    done
    equal "${#blocks[@]} blocks, $crashes crash" '5 blocks, 1 crash'
)

test_tarball() {
    package TGZ
    mkdir 'un packed'
    tar -xf blassay-*.tar.gz -C 'un packed' --strip-components 1
    check_program 'un packed'
    check_consumer -DCMAKE_PREFIX_PATH="$PWD/un packed"
    cp -r "$root/examples/gemm_relu" .
    succeeds cmake -S gemm_relu -B example -DCMAKE_PREFIX_PATH="$PWD/un packed"
    succeeds cmake --build example
    exits 0 gemm_relu/suite.yaml --target example/target.yaml --device emulated
    check_tutorial 'un packed'

    refuses cmake -S 'my project' -B built -DALSO_NEEDED=opencl
    says 'built without Blassay::opencl'
    echo 'blassay_add_suites(SUITE suites)' >>'my project/CMakeLists.txt'
    refuses cmake -S 'my project' -B built -DALSO_NEEDED=
    says 'unknown argument: SUITE'
}

test_options_of_add_suites() {
    install_here
    cp -r "$root/tests/install/consumer" project
    echo 'known: [{reason: forgets one, routine: scal, when: n > 100, failure: "*"}]' >project/known.yaml
    echo 'cases: [{routine: nrm2, name: absent, n: 1}]' >project/nrm2.yaml
    echo 'cases: [{routine: stretch, name: own, n: 5}]' >project/stretch.yaml
    cat >>project/CMakeLists.txt <<'END'
blassay_add_suites(PREFIX known/ SUITES suites TARGET mine.yaml LIBRARY mine KNOWN known.yaml OPTIONS --seed 7)
blassay_add_suites(PREFIX strict/ SUITES nrm2.yaml TARGET mine.yaml LIBRARY mine)
blassay_add_suites(PREFIX lenient/ SUITES nrm2.yaml TARGET mine.yaml LIBRARY mine ALLOW_SKIPS)
blassay_add_suites(PREFIX plugin/ SUITES stretch.yaml TARGET mine.yaml LIBRARY mine PLUGIN my_plugin)
blassay_add_suites(PREFIX shipped/ SUITES transpose)
END
    succeeds cmake -S project -B built -DCMAKE_PREFIX_PATH="$PWD/prefix" -DCMAKE_BUILD_TYPE=Debug
    succeeds cmake --build built --target mine my_plugin
    succeeds ctest --test-dir built --tests-regex ^plugin/stretch/own --verbose
    says '1 passed, 0 failed'
    succeeds ctest --test-dir built --tests-regex ^known/ --verbose
    says '0 tests failed out of 2'
    says 'seed 7'
    refuses ctest --test-dir built --tests-regex ^strict/
    succeeds ctest --test-dir built --tests-regex ^lenient/
    says 'lenient/nrm2/absent (Skipped)'
    succeeds ctest --test-dir built --show-only
    says 'shipped/transpose/'
}

test_fortran_module_and_its_source() {
    [[ -d $build/fortran ]] || { echo "built without Fortran, so nothing to check" && return; }
    install_here
    succeeds cmake -S "$root/tests/install/fortran" -B built -DCMAKE_PREFIX_PATH="$PWD/prefix"
    succeeds cmake --build built
    equal "$(built/refusal)" 'n must not be negative'
    succeeds gfortran prefix/include/blassay/fortran/blassay.f90 "$root/tests/install/fortran/refusal.f90" \
        -Lprefix/lib -lblassay_emulated -Wl,-rpath,"$PWD/prefix/lib" -o refusal
    equal "$(./refusal)" 'n must not be negative'
}

test_example_solves_systems() {
    install_here
    succeeds cmake -S "$root/examples/solve" -B built -DCMAKE_PREFIX_PATH="$PWD/prefix"
    succeeds cmake --build built
    equal "$(built/solve_emulated 1000)" '1000 of 1000 systems solved'
}

test_debian_package() {
    package DEB
    succeeds dpkg-deb --field blassay_*.deb Depends
    says libyaml
    dpkg-deb --extract blassay_*.deb unpacked
    check_program unpacked/usr
    check_consumer -DCMAKE_PREFIX_PATH="$PWD/unpacked/usr"
}

run_tests
