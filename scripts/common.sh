# Shared by the scripts: installs packages and builds.
# shellcheck shell=bash
set -euo pipefail

root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/..")

# The tests that are no entry of a suite, and those of them that are left to scripts/release-check.
export own_tests='^(unit|cli|fuzz|mpi|fortran|install|rocm|faulty|tiers)/'
export slow_tests='^(install/(fetch_content|architectures)|rocm/(scale|peers))$'

# Installs those of the named Debian packages that are missing.
install_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian or Ubuntu; assuming that you have installed: $*" >&2
        return
    fi
    local missing=() package as_root=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

install_test_packages() {
    install_packages jq libxml2-utils time libblas3 liblapack3 cmark-gfm openmpi-bin libopenmpi-dev \
        git dpkg-dev file man-db gfortran yq python3-jsonschema locales valgrind libopenblas0-pthread \
        pocl-opencl-icd ocl-icd-opencl-dev libclblast-dev
    # Ubuntu has Chromium only as a snap; without it, the tests of the HTML page are skipped.
    if grep -qsx ID=debian /etc/os-release; then install_packages chromium; fi
}

# The wheels that tests/cli/record_numpy.sh records. Each brings its own OpenBLAS.
install_python_clients() {
    local folder=$root/build-clients wheels=(numpy==2.4.6 scipy==1.17.1) wanted
    install_packages python3-pip
    wanted="${wheels[*]} for $(python3 --version)"
    ! grep -qsxF "$wanted" "$folder/installed" || return 0
    if ! python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))'; then
        echo "NumPy and SciPy need Python 3.11, so their test is skipped" >&2
        return
    fi
    echo "Installing ${wheels[*]}" >&2
    rm -rf "$folder"
    PIP_ROOT_USER_ACTION=ignore python3 -m pip install --quiet --no-compile --only-binary :all: \
        --target "$folder" "${wheels[@]}" >&2
    echo "$wanted" >"$folder/installed"
}

# configure FOLDER [CMAKE OPTION]...
configure() {
    install_packages gcc g++ make cmake pkgconf libyaml-dev libffi-dev libjansson-dev libxml2-dev \
        libmd-dev libboost-context-dev libcmocka-dev clang llvm-dev
    # The toolkit's installers do not put it on the path.
    PATH=$PATH:/usr/local/cuda/bin cmake -S "$root" -B "$root/$1" --log-level=NOTICE "${@:2}" >/dev/null
}

# build FOLDER [CMAKE OPTION]...: says nothing on standard output, which is the runner's.
# BLASSAY_BUILD_TARGET names a target to build in place of all.
build() {
    configure "$@"
    cmake --build "$root/$1" --target "${BLASSAY_BUILD_TARGET:-all}" --parallel "$(nproc)" |
        { grep -v 'Built target\|no work to do' || true; } >&2
}
