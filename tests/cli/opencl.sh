#!/bin/bash
# A device that is one file and one row, and whose buffers are handles: tests/mocks/handle_device.c.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

shipped_runner=$runner
runner=$build/mocks/runner_with_handles
export LD_LIBRARY_PATH=$build/mocks
ulimit -c 0

# prepare ENTRY...: writes the target, and a suite.yaml with those entries.
prepare() {
    cat >target.yaml <<'END'
version: 1
device: handles
library: libhandles.so
symbol: handles_{name}{form}
forms: {plain: "", batched: _batched}
scalars: value
context: queue_and_event
statuses: {success: 0, invalid_value: 1}
contract: {refuses_null_operands: true, graph_capture: true}
routines:
  dot:
    args: [n, result, x, incx, y, incy, "&stream", "&event"]
    places: {result: device}
END
    printf 'cases:\n' >suite.yaml
    local entry count=0
    for entry; do
        printf '  - {name: e%d, %s}\n' $((++count)) "$entry" >>suite.yaml
    done
}

judge() { exits "$1" suite.yaml --target target.yaml "${@:2}"; }

test_right_code_passes() {
    prepare 'routine: axpy, type: d, n: [1, 5, 300], incx: [1, 2], x: [{offset: 0}, {offset: 3}]' \
        'routine: scal, type: s, n: [1, 7], x: [{offset: 0}, {offset: 1}]' \
        'routine: dot, type: d, n: [1, 9], repeats: 3' \
        'routine: axpy, type: d, n: 2, x: null, expect: invalid_value'
    judge 0 --jsonl results
    says 'Device: mock device with handles'
    ends_with '19 passed, 0 failed, 0 skipped'
    grep -q '"kind": *"handles"' results || fail 'the results do not name the device'
    judge 0 --exact-memory --device handles
    ends_with '19 passed, 0 failed, 0 skipped'
}

test_steps_share_a_buffer() {
    prepare 'type: d, steps: [{routine: axpy, n: 5, y: {buffer: v}}, {routine: dot, n: 5, x: {buffer: v}}]'
    judge 0
    ends_with '1 passed, 0 failed, 0 skipped'
}

test_an_adapter_gets_buffers_and_offsets() {
    prepare 'routine: scal, type: s, n: 7, x: [{offset: 0}, {offset: 1}]'
    cc -shared -fPIC -I "$root/ref/include" -o adapter.so -x c - <<'END'
#include <blassay_plugin.h>
#include <stddef.h>
enum { N, ALPHA, X, INCX };
static int call(struct blassay_invocation *it)
{
    int (*sscal)(int, float, void *, size_t, int, void **, void **) = it->function;
    void *event;
    return sscal(it->numbers[N], *(float *)it->pointers[ALPHA], it->pointers[X], it->offsets[X],
                 it->numbers[INCX], &it->stream, &event);
}
static const struct blassay_adapter adapters[] = {{"mine", .call = call}, {0}};
const struct blassay_plugin blassay_plugin = {BLASSAY_PLUGIN_VERSION, .adapters = adapters};
END
    printf '  scal: {adapter: mine}\nplugin: ./adapter.so\n' >>target.yaml
    judge 0
    ends_with '2 passed, 0 failed, 0 skipped'
}

test_planted_faults_fail() {
    prepare 'routine: axpy, type: d, n: 5, x: [{offset: 0}, {offset: 3}]'
    HANDLES_FAULT=overruns judge 1
    ends_with '0 passed, 2 failed, 0 skipped'
    # Alone in its buffer, an operand has only the offset that the suite gives it.
    HANDLES_FAULT=ignores-offset judge 1 --exact-memory
    ends_with '1 passed, 1 failed, 0 skipped'
}

test_what_the_device_cannot_check_is_skipped() {
    local axpy='routine: axpy, type: d, n: 5' lack
    prepare "$axpy" "$axpy, guard_page: [before, after]" "$axpy, sparse: true" \
        "$axpy, launch: [queued, graph]" "$axpy, form: batched"
    judge 0
    ends_with '1 passed, 0 failed, 6 skipped'
    for lack in 'guard pages' 'sparse memory' 'way to delay a stream' graphs 'arrays of pointers'; do
        says "the handles device has no $lack"
    done
}

test_shrink_writes_a_program() {
    prepare 'routine: axpy, type: d, n: 5, x: {offset: 3}'
    HANDLES_FAULT=ignores-offset exits 0 shrink suite.yaml --target target.yaml --program fault.c
    local line
    line=$(sed -n 's|^// *\(cc .*\) &&.*|\1|p' fault.c)
    [[ $(ldd "$runner") != *libasan* ]] || line+=' -fsanitize=address,undefined'
    bash -c "$line" >output 2>&1 || fail 'the program does not build'
    export ASAN_OPTIONS=detect_leaks=0
    ./fault >output 2>&1 || fail 'the program blames a right library'
    ! HANDLES_FAULT=ignores-offset ./fault >output 2>&1 || fail 'the program misses the fault'
    says WRONG
}

test_the_other_stages_read_the_row() {
    prepare 'routine: axpy, type: d, n: 5'
    exits 2 bench suite.yaml --target target.yaml
    says 'would run on the handles device, whose times mean nothing'
    judge 0 --jsonl results
    echo 'require: {gpu: true}' >policy.yaml
    exits 1 gate results --policy policy.yaml
    says 'requires a real GPU, but the device was mock device with handles'
}

test_mistakes_in_a_target() {
    prepare 'routine: axpy, type: d, n: 5'
    runner=$shipped_runner judge 2
    says "unknown device 'handles'"
    sed -i 's/^library: .*/library: {emulated: libhandles.so}/' target.yaml
    judge 2
    says "the target's 'device' is handles"
    sed -i 's/^device: .*/device: cuda/' target.yaml
    judge 2
    says 'the cuda device has no events'
}

run_tests
