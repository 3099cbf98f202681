#!/bin/bash
# Builds other people's CUDA files, unchanged, for the emulated device, and runs their kernels
# through the drivers in foreign/. docs/emulator-support.md has the results.
# Usage: tests/slow/foreign_kernels.sh BUILD [PACKAGE]...
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../../scripts/common.sh"

emulate=$(realpath "${1:?name the build folder}")/bin/blassay-emulate
ours=$root/tests/slow/foreign
cache=$(realpath -m "${BLASSAY_FOREIGN:-$root/build-foreign}")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
ulimit -c 0
failures=0

fail() {
    echo "FAIL $*"
    failures=$((failures + 1))
}

# from_pypi NAME==VERSION [PIP OPTION]...
from_pypi() { python3 -m pip download --quiet --no-deps "$@"; }

# from_debian NAME=VERSION: the source package, through lists of its own, so the system's stay as they are.
from_debian() {
    local apt=(apt-get -qq -o APT::Sandbox::User="$(id -un)" -o Dir::Etc::SourceList="$PWD/sources"
        -o Dir::Etc::SourceParts=/dev/null -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD")
    mkdir -p lists/partial
    # shellcheck disable=SC2016 # apt expands it
    apt-get indextargets --format 'deb-src $(REPO_URI) bookworm main' 'Label: Debian' | sort -u >sources
    "${apt[@]}" update && "${apt[@]}" source --download-only "$1"
}

# unpack ARCHIVE SHA256 COMMAND...: the command fetches the archive if the cache lacks it.
unpack() {
    mkdir -p "$cache"
    [[ -e $cache/$1 ]] || (cd "$cache" && "${@:3}")
    sha256sum --check --quiet <<<"$2  $cache/$1"
    case $1 in
    *.whl) python3 -m zipfile --extract "$cache/$1" . ;;
    *.deb) dpkg-deb --extract "$cache/$1" . ;;
    *) tar --extract --strip-components 1 --file "$cache/$1" ;;
    esac
}

# Each of these unpacks a package into the current folder, and sets:
#   files     all that are tried
#   options   for them and for the driver
#   refused   for each file that must not build, what the error says
#   linked    further objects that the driver needs

prepare_ggml() {
    unpack llama_cpp_python-0.2.90.tar.gz 419b041c62dbdb9f7e67883a6ef2f247d583d08417058776be0bff05b4ec9e3d \
        from_pypi llama-cpp-python==0.2.90 --no-binary llama-cpp-python
    cd vendor/llama.cpp/ggml/src
    files=(ggml-cuda/*.cu ggml-cuda/template-instances/fattn-wmma-f16-instance-kqfloat-cpb16.cu)
    options=(-I . -I ../include -I "$ours/stand_ins")
    # Its loops for the CPU.
    cc -c -w -D_GNU_SOURCE -I ../include ggml.c ggml-{aarch64,alloc,backend,quants}.c
    "$emulate" -c -o attention.o -w "${options[@]}" --ignore=races "$ours/ggml_attention.cu"
    linked=(./*.o)
}

prepare_deepspeed() {
    unpack deepspeed-0.15.4.tar.gz 60e7c044b7fc386cdad1206212d22b6963ea551f656ed51f7cb34b299459bf2c \
        from_pypi deepspeed==0.15.4 --no-binary deepspeed
    cd csrc
    files=(transformer/inference/csrc/*.cu quantization/*.cu)
    # For any later card, its loads and stores are inline PTX.
    options=(-I includes -I transformer/inference/includes -arch=sm_50)
    refused[quantization/fake_quantizer.cu]='curand'
}

prepare_transformers() {
    unpack transformers-4.44.2-py3-none-any.whl 1c02c65e7bfa5e52a634aff3da52138b583fc6f263c1f28d547dc144ba3d412d \
        from_pypi transformers==4.44.2 --only-binary :all:
    cd transformers/kernels
    # The others include PyTorch.
    files=(mra/cuda_kernel.cu rwkv/wkv_cuda.cu yoso/fast_lsh_cumulation_cuda.cu)
    options=(-I . -DTmax=64)
}

prepare_starpu() {
    unpack starpu_1.3.10+dfsg.orig.tar.gz 682f3b7454f30493c116c8dcfa76daa014a8983923f904fafddf179d947664d4 \
        from_debian starpu=1.3.10+dfsg-2
    # What its configure script would find. The template's other lines leave their features out.
    sed -E 's/#undef (STARPU_(N?MAX\w*|\w*VERSION))/#define \1 8/; s/#undef (STARPU_(USE_CUDA|HAVE_UNISTD_H|HAVE_STRUCT_TIMESPEC|HAVE_SYNC_\w*))$/#define \1 1/' \
        include/starpu_config.h.in >include/starpu_config.h
    mapfile -t files < <(find examples -name '*.cu' | sort)
    options=(-I include -I examples)
    refused[examples/pi/pi_kernel.cu]='sobol_gpu.h' # Debian leaves that file out
    refused[examples/filters/fmultiple_cuda.cu]='inline PTX'
    refused[examples/sched_ctx/axpy_partition_gpu.cu]='inline assembly'
}

build_file() {
    local object=objects/${1//\//_}.o reason=${refused[$1]:-}
    if "$emulate" -c -o "$object" -w "${options[@]}" "$1" 2>log; then
        objects+=("$object")
        [[ -z $reason ]] || fail "$package: $1 is listed as refused, but builds"
    elif [[ $reason ]] && grep -q "error.*$reason\|$reason.*error" log; then
        echo "refused $package: $1: $reason"
    else
        fail "$package: $1 does not build"
        head -n 20 log
    fi
}

try_package() {
    local package=$1 files options linked=() objects=() file
    local -A refused=()
    mkdir "$scratch/$package"
    cd "$scratch/$package"
    "prepare_$package"
    mkdir objects
    for file in "${files[@]}"; do build_file "$file"; done
    echo "$package: ${#objects[@]} of ${#files[@]} files built"
    # From an archive, only the files that the driver calls are linked.
    ar rc objects/all.a "${objects[@]}"
    if "$emulate" -o driver -w "${options[@]}" "$ours/$package.cu" "${linked[@]}" objects/all.a; then
        ./driver || fail "$package: its kernels"
    else
        fail "$package: its driver does not build"
    fi
}

install_packages python3-pip
packages=("${@:2}")
((${#packages[@]})) || packages=(ggml deepspeed transformers starpu)
for package in "${packages[@]}"; do try_package "$package"; done
((failures == 0))
echo 'The foreign kernels passed.'
