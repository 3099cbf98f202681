#!/bin/bash
# A user's kernels on the emulated device: `init`, thread orders, faults, and libraries that were
# built for the wrong device. tests/install/packages.sh runs what `init` writes.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

telltale=(--target "$root/tests/mocks/telltale.yaml" --lib "$build/mocks/libtelltale.so" --device emulated)
cases() { printf '%s\n' 'defaults: {type: s}' cases: "${@/#/  - }" >suite.yaml; }
blocks() { sed -n 's/^block //p' output | xargs; }
rerun_line() { sed -n 's/^  rerun: //p' output | head -n 1; }

test_init_overwrites_nothing_and_refuses_bad_names() {
    exits 0 init my_gemm/
    says 'blassay-emulate -o libmy_gemm_emulated.so kernel.cu'
    exits 0 list my_gemm/suite.yaml --target my_gemm/my_gemm.yaml --count
    echo mine >my_gemm/kernel.cu
    exits 2 init my_gemm
    says 'my_gemm exists already'
    equal "$(cat my_gemm/kernel.cu)" mine
    for name in my-gemm 2d 'a b' . '' "$(printf 'x%.0s' {1..41})"; do
        exits 2 init "$name"
        says 'cannot begin the name of a C function'
    done
    exits 2 init suite
    says 'choose another name'
    exits 2 init absent/mine
    says 'cannot make the folder absent/mine'
    exits 2 init
    equal "$(echo *)" 'my_gemm output'
}

test_a_case_meets_the_same_order_alone_and_another_in_each_repeat() {
    cases '{name: a, routine: scal, n: 12, alpha: 2}' '{name: b, routine: scal, n: 12, alpha: 2, repeats: 2}'
    local run=(suite.yaml "${telltale[@]}" --jobs 1 --verbose) all alone
    exits 0 "${run[@]}" --filter 'scal/a/*' --thread-order reverse
    equal "$(blocks)" "$(seq 11 -1 0 | xargs)"
    exits 0 "${run[@]}" --thread-order shuffled:5
    read -ra all <<<"$(blocks)"
    exits 0 "${run[@]}" --thread-order shuffled:5 --filter 'scal/b/*'
    read -ra alone <<<"$(blocks)"
    equal "${all[*]:12}" "${alone[*]}"
    ((${#alone[@]} >= 24)) || fail 'the call was not repeated'
    [[ ${alone[*]:0:12} != "${alone[*]:12:12}" ]] || fail 'a repeat met the same order'
    [[ ${alone[*]:0:12} != "${all[*]:0:12}" ]] || fail 'two cases met the same order'
    exits 0 "${run[@]}" --thread-order shuffled:6
    [[ $(blocks) != "${all[*]}" ]] || fail 'two seeds gave the same order'
}

test_the_order_is_recorded_and_repeated_however_it_is_given() {
    cases '{name: a, routine: copy, n: 5}'
    exits 0 suite.yaml "${telltale[@]}" --jsonl forward.jsonl
    grep -q '"thread_order": *"forward"' forward.jsonl || fail 'the default is not recorded'
    BLASSAY_EMULATED_ORDER=reverse exits 1 suite.yaml "${telltale[@]}" --jsonl results.jsonl
    says 'Device: emulated device, thread order reverse'
    ! bash -c "$(rerun_line)" >output || fail 'the rerun passes'
    says '0 passed, 1 failed'
    exits 1 suite.yaml "${telltale[@]}" --jsonl results.jsonl --resume --thread-order reverse
    says 'Resumed: 1 had ended'
    exits 2 suite.yaml "${telltale[@]}" --jsonl results.jsonl --resume
    says 'different thread orders ("reverse" and "forward")'
    BLASSAY_EMULATED_ORDER=reverse exits 0 suite.yaml "${telltale[@]}" --thread-order forward
}

test_shrink_and_its_program_keep_the_order() {
    cases '{name: a, routine: copy, n: 9..16}'
    exits 0 shrink suite.yaml "${telltale[@]}" --thread-order shuffled:7 --program fault.c
    says '# It fails with --thread-order shuffled:7.'
    says 'data_seed:'
    sed -n '/^cases:/,$p' output >shrunk.yaml
    exits 1 shrunk.yaml "${telltale[@]}" --thread-order shuffled:7 --verbose
    local twice
    twice=$(blocks)
    # A sanitized library cannot be linked into a plain program.
    ! grep -qE 'BLASSAY_(SANITIZE|FUZZ):BOOL=ON' "$build/CMakeCache.txt" || return 0
    ! sh -c "$(sed -n 's|^// \(cc .*\)|\1|p' fault.c)" >output 2>&1 || fail 'the program passes'
    equal "$(blocks) $(blocks)" "$twice"
}

test_a_bad_or_useless_order_is_refused() {
    cases '{name: a, routine: copy, n: 5}'
    for order in backwards shuffled shuffled: shuffled:-1 shuffled:1x shuffled:18446744073709551616; do
        exits 2 suite.yaml "${telltale[@]}" --thread-order $order
        says '--thread-order takes forward, reverse or shuffled:SEED'
    done
    BLASSAY_EMULATED_ORDER=up exits 2 suite.yaml "${telltale[@]}"
    says "BLASSAY_EMULATED_ORDER takes forward, reverse or shuffled:SEED, where SEED is a whole number, not 'up'"
    suite 'name: a, m: 2, n: 2'
    planted 2 --thread-order reverse
    says 'applies only to the emulated device'
    BLASSAY_EMULATED_ORDER=up planted 0 --jsonl results.jsonl
    ! grep -q thread.order results.jsonl || fail 'a CPU library has a thread order'
}

test_faults_are_grouped_and_known_by_kind_and_line() {
    local line
    line=telltale_kernels.cu:$(grep -n 'The race shows here' "$root/tests/mocks/telltale_kernels.cu" | cut -d : -f 1)
    cases '{name: a, routine: scal, n: 1..3, alpha: 2, incx: [2, 4]}'
    exits 1 suite.yaml "${telltale[@]}" --jsonl results.jsonl
    says "and 5 more like it (race on shared memory: $line)"
    grep -q "^    thread (1,0,0) reads 4 bytes at byte 0 of 'passed', which has 4 bytes$" output ||
        fail 'the details have no lines of their own'
    grep -A 5 ^CRASH output >first
    exits 1 suite.yaml "${telltale[@]}" --jsonl results.jsonl --resume
    equal "$(grep -A 5 ^CRASH output)" "$(cat first)"
    for failure in 'race on shared memory' "race on shared memory: $line"; do
        echo "known: [{reason: a race, routine: scal, failure: '$failure'}]" >known.yaml
        exits 1 suite.yaml "${telltale[@]}" --known known.yaml
        says 'all that ran are known failures'
    done
}

test_a_guard_page_names_the_operand_and_the_line() {
    cases '{name: a, routine: scal, n: 2..3, alpha: 2, incx: 3, guard_page: after}'
    exits 1 suite.yaml "${telltale[@]}"
    says 'touched memory 0 bytes past the end of x'
    says '    access outside device memory, at '
    says ': touched memory past the end of x)'
}

test_a_library_for_the_other_device_is_refused() {
    cases '{name: a, routine: copy, n: 5}'
    echo 'char code[8] __attribute__((section(".nv_fatbin"))) = "sm_90";' | cc -shared -fPIC -xc - -o libnvcc.so
    exits 2 suite.yaml "${telltale[@]}" --lib ./libnvcc.so
    says "./libnvcc.so was built for a GPU, and the emulated device cannot run it; build its source with 'blassay-emulate"
    printf 'extends: "%s"\nlibrary: "%s"\n' "${telltale[1]}" "${telltale[3]}" >wrong.yaml
    exits 2 suite.yaml --target wrong.yaml
    says 'libtelltale.so was built for the emulated device, not for a GPU'
    use_mock_gpu
    exits 2 suite.yaml "${telltale[@]}" --device cuda
    says 'libtelltale.so was built for the emulated device, not for a GPU'
}

test_a_copy_without_clang_says_what_is_missing() {
    mkdir bin lib
    cp "$runner" bin
    ln -s "$build"/lib/libemulated_device.so* lib
    ln -s "$build/share" .
    runner=bin/runner exits 2 geam --device emulated
    says 'built only if Clang and LLVM are there'
    runner=bin/runner exits 0 init mine
    says 'built without Clang and LLVM'
}

test_coverage_needs_no_gpu() {
    suite 'name: a, m: 2, n: 2'
    printf 'extends: "%s"\ndevice: cuda\n' "$planted_target" >gpu.yaml
    CUDA_VISIBLE_DEVICES='' exits 0 list suite.yaml --target gpu.yaml --lib "$planted_library" --coverage
    grep -qE '^geam +d +1/1' output || fail 'geam is not covered'
}

run_tests
