#!/usr/bin/env bash
# Installs what is missing, builds tempter and starts the service. Arguments go to `tempter serve`.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=deploy/packages.sh
source "$root/deploy/packages.sh"

need_packages "${BUILD_PACKAGES[@]}"
cmake -S "$root" -B "$root/build" --log-level=WARNING >&2
cmake --build "$root/build" --target tempter --parallel "$(getconf _NPROCESSORS_ONLN)" >&2
exec "$root/build/tempter" serve "$@"
