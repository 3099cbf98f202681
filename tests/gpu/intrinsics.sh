#!/bin/bash
# The test of the emulated device's headers passes on a card too, with NVIDIA's headers.
set -euo pipefail

program=$(mktemp)
trap 'rm -f "$program"' EXIT
nvcc -std=c++17 -arch=native -o "$program" "$(dirname "$0")/../emulated/intrinsics.cu"
chmod +x "$program"
"$program"
