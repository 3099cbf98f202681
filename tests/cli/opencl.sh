#!/bin/bash
# The OpenCL device, on PoCL: with a library that has planted faults, and with CLBlast.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

[[ -e /etc/OpenCL/vendors/pocl.icd && -e /usr/include/clblast_c.h ]] || {
    echo 'skipped: this needs PoCL and CLBlast'
    exit 77
}
ulimit -c 0
mocks=$(mktemp -d)
trap 'rm -rf "$mocks"' EXIT
cc -shared -fPIC -o "$mocks/libmock.so" "$root/tests/mocks/opencl_library.c" -lOpenCL
cc -shared -fPIC -o "$mocks/layer.so" "$root/tests/mocks/opencl_layer.c"
# PoCL never frees what its compiler allocates.
export OCL_ICD_VENDORS=pocl.icd POCL_CACHE_DIR=$mocks/cache POCL_MAX_PTHREAD_COUNT=1 ASAN_OPTIONS=detect_leaks=0

axpy='routine: axpy, type: s, n: 5'

entries() {
    printf 'cases:\n' >suite.yaml
    local entry count=0
    for entry; do
        printf '  - {name: e%d, %s}\n' $((++count)) "$entry" >>suite.yaml
    done
}

# prepare ENTRY...: writes the mock's target, and a suite.yaml with those entries.
prepare() {
    cat >target.yaml <<END
version: 1
device: opencl
library: $mocks/libmock.so
symbol: mock_{name}{form}
forms: {plain: "", batched: _batched}
sizes: size_t
scalars: value
first_index: 0
context: queue_and_event
options: {trans: {N: 0, T: 1, C: 2}}
statuses: {success: 0, invalid_value: 1}
contract: {refuses_null_operands: true, graph_capture: true, empty_operands: false}
variants: [{form: plain}, {form: batched, scalars: per_item}]
routines:
  imax:
    args: [n, result, x, incx, "&stream", "&event"]
    places: {result: device}
END
    entries "$@"
}

judge() { exits "$1" suite.yaml --target target.yaml "${@:2}"; }

# The first device is then a CPU, and the second a GPU.
add_gpu() { export OPENCL_LAYERS=$mocks/layer.so POCL_DEVICES='basic pthread'; }

test_right_code_passes() {
    prepare 'routine: axpy, type: s, n: [1, 30], incx: [1, 2], x: [{offset: 0}, {offset: 3}]' \
        "$axpy, form: batched, items: [packed, scattered]" "$axpy, launch: queued" \
        'routine: imax, type: s, n: [1, 9], repeats: 3' "$axpy, x: null, expect: invalid_value" \
        'type: s, steps: [{routine: axpy, n: 5, y: {buffer: v}}, {routine: imax, n: 5, x: {buffer: v}}]'
    judge 0 --jsonl results
    ends_with '15 passed, 0 failed, 0 skipped'
    equal "$(jq -c 'select(.record == "header").target.device | [.kind, .gpu, (.name | test("Portable"))]' results)" \
        '["opencl",false,true]'
    judge 0 --exact-memory --device opencl
    ends_with '15 passed, 0 failed, 0 skipped'
}

# finds FAULT KIND ENTRY
finds() {
    prepare "$3"
    OPENCL_FAULT=$1 judge 1 --jsonl results
    equal "$(jq -r 'select(.record == "case").kind' results)" "$2"
}

test_planted_faults_fail() {
    finds overruns 'wrote past the end of y' "$axpy"
    finds wrong-at-offset-0 'wrong values in y' "$axpy"
    finds underruns 'wrote before the start of y, at an offset in one buffer' "$axpy"
    finds ignores-offset 'NaN in y, at an offset in one buffer' "$axpy"
    finds first-item 'wrong values in y' "$axpy, form: batched"
    finds counts-from-1 'wrong values in result' 'routine: imax, type: s, n: 5'
    finds own-queue 'wrong values in y, behind other work on its stream' "$axpy, launch: queued"
}

test_a_target_may_allow_any_of_equal_elements() {
    finds last-of-equals 'wrong values in result' 'routine: imax, type: s, n: 4, x: {values: [9, 1, 9, 1]}'
    sed -i 's/^contract: {/&first_of_equals: false, /' target.yaml
    OPENCL_FAULT=last-of-equals judge 0
    OPENCL_FAULT=counts-from-1 judge 1
}

# The wait is longer than the 15 times the limit that a first call may take.
test_a_compiler_that_waits_for_the_machine_is_no_hang() {
    prepare "$axpy"
    OPENCL_FAULT=compiles-on-a-busy-machine judge 0 --timeout 0.15
}

test_an_adapter_gets_buffers_and_offsets() {
    prepare "$axpy" "$axpy, form: batched"
    cc -shared -fPIC -I "$root/ref/include" -o adapter.so -x c - -lOpenCL <<'END'
#include <blassay_plugin.h>
#include <stddef.h>
int clReleaseEvent(void *);
enum { N, ALPHA, X, INCX, Y, INCY };
static int call(struct blassay_invocation *it)
{
    int (*saxpy)(size_t, float, void *, size_t, size_t, void *, size_t, size_t, void **, void **) = it->function;
    void *event;
    return saxpy(it->numbers[N], *(float *)it->pointers[ALPHA], it->pointers[X], it->offsets[X], it->numbers[INCX],
                 it->pointers[Y], it->offsets[Y], it->numbers[INCY], &it->stream, &event) || clReleaseEvent(event);
}
static const struct blassay_adapter adapters[] = {{"mine", .call = call}, {0}};
const struct blassay_plugin blassay_plugin = {BLASSAY_PLUGIN_VERSION, .adapters = adapters};
END
    printf '  axpy: {adapter: mine}\nplugin: ./adapter.so\n' >>target.yaml
    judge 0
    says 'an adapter cannot be given arrays of offsets'
    ends_with '1 passed, 0 failed, 1 skipped'
}

test_what_cannot_be_checked_is_skipped() {
    add_gpu
    prepare "$axpy" "$axpy, guard_page: after" "$axpy, sparse: true" "$axpy, launch: graph" "$axpy, incx: -1" \
        'routine: axpy, type: s, n: 0' 'routine: axpy, type: d, n: 5' 'routine: gemm_ex, type: h, m: 1, n: 1, k: 1'
    judge 0 --all
    ends_with '1 passed, 0 failed, 7 skipped'
    local lack
    for lack in 'guard pages' 'sparse memory' graphs 'double precision' 'half precision'; do
        says "device has no $lack"
    done
    says 'sizes and increments cannot be negative'
    says 'does not promise empty_operands'
}

test_choosing_a_device() {
    add_gpu
    prepare "$axpy"
    local choice
    for choice in auto opencl:1 opencl:PTHREAD opencl:gpu; do
        judge 0 --device $choice --jsonl gpu
        says 'Device: pthread'
    done
    OPENCL_FAULT=overruns judge 1 --device opencl:0
    says 'Device: basic'
    says '--device opencl:0'
    judge 2 --device opencl:2
    says '--device opencl:1  gpu  pthread'
    judge 2 --device cuda:1
    says 'takes nothing after its name'
    OCL_ICD_VENDORS=$PWD judge 2
    says 'no OpenCL platform has a device'

    judge 0 --device opencl:cpu --jsonl cpu
    echo 'require: {gpu: true}' >policy.yaml
    exits 0 gate gpu --policy policy.yaml
    exits 1 gate cpu --policy policy.yaml
    says 'requires a real GPU, but the device was basic'
    exits 1 gate cpu --baseline gpu
    says 'the baseline ran on a GPU'
}

test_a_gpu_cannot_vouch_for_the_shard_of_a_cpu() {
    add_gpu
    prepare 'routine: axpy, type: s, n: [1, 2, 3, 4, 5, 6, 7, 8]'
    judge 0 --shard 1/2 --jsonl gpu
    judge 0 --shard 2/2 --jsonl cpu --device opencl:cpu
    exits 1 gate gpu cpu
    says 'kinds of device'
}

# shows FAULT ENTRY: the program that shrink writes fails with that fault, and only then.
shows() {
    prepare "$2"
    OPENCL_FAULT=$1 exits 0 shrink suite.yaml --target target.yaml --program fault.c
    bash -c "$(sed -n 's|^// *\(cc .*\) &&.*|\1|p' fault.c)" >output 2>&1 || fail 'the program does not build'
    ./fault >output 2>&1 || fail "the program for $1 blames a right library"
    ! OPENCL_FAULT=$1 ./fault >output 2>&1 || fail "the program misses $1"
    says WRONG
    rm fault.c
}

test_shrink_writes_a_program() {
    shows ignores-offset "$axpy"
    shows wrong-at-offset-0 "$axpy"
    shows first-item "$axpy, form: batched"
    shows counts-from-1 'routine: imax, type: s, n: 5'
}

test_mistakes_in_a_target() {
    prepare "$axpy"
    sed -i 's/^library: .*/library: {emulated: libmock.so}/' target.yaml
    judge 2
    says "the target's 'device' is opencl"
    sed -i 's/^device: .*/device: cuda/' target.yaml
    judge 2
    says 'the cuda device has no events'
}

# PoCL takes seconds to compile each kernel, so this uses few.
test_clblast() {
    entries 'routine: nrm2, type: s, n: [1, 100], incx: [1, 2]' 'routine: nrm2, type: s, n: 3, x: huge' \
        'routine: nrm2, type: s, n: 3, guard_page: after' "$axpy, form: batched, items: scattered"
    exits 1 suite.yaml --lib libclblast.so.1
    says 'Chosen: --target clblast'
    says 'got inf'
    says 'the opencl device has no guard pages'
    ends_with '5 passed, 1 failed, 1 skipped'
    # The kernels now come from PoCL's cache, and are no part of the library's build.
    exits 0 suite.yaml --target clblast --known clblast --jsonl results
    says 'nrm2 adds the squares without scaling'
    equal "$(jq -c 'select(.record == "loaded")' results)" ''
}

# It sets a trap of its own.
(run_tests)
