version: 1
library: ./libtunable.so
symbol: "{name}_"
calling: fortran
results: returned
destroy: tunable_stop()
questions:
  kernels: [tunable_older_name(), tunable_kernel_name(tunable_kernel_id())]
  threads: tunable_get_threads(&answer)
configurations:
  plain: {env: {TUNABLE_KERNELS: plain}, confirm: {kernels: plain, threads: 1}}
  wide: {env: {TUNABLE_KERNELS: wide}, confirm: {kernels: [broad, Wide], threads: 1}}
  wider: {env: {TUNABLE_KERNELS: wider}, confirm: {kernels: wider}}
  4-threads:
    setup: tunable_set_threads(4)
    confirm: {threads: 4}
    contract: {thread_safe: true}
  future: {cpu: no-such-feature}
  ignored: {env: {TUNABLE_KERNELS: widest}, confirm: {kernels: widest}}
  refused: {env: {TUNABLE_KERNELS: refused}, confirm: {kernels: refused}}
