#!/bin/bash
# cost.sh BUILD: prints the seconds that typical kernels take without checks and with them.
set -euo pipefail
emulate=$1/bin/blassay-emulate source=$(dirname "$0")/cost.cu
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT

"$emulate" -o "$folder/unchecked" --no-checks "$source"
"$emulate" -o "$folder/checked" "$source"
"$folder/unchecked" >"$folder/times"
"$folder/checked" | paste "$folder/times" - | awk '{ printf "%-12s %s %s  %.1f times\n", $1, $2, $4, $4 / $2 }'
