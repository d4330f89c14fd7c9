#!/usr/bin/env bash
# Installs what is missing, builds tempter and tests it.
#
#   tests/run.sh             all of: lint, c, threads, web
#   tests/run.sh STAGE...    only those
#   tests/run.sh deploy      the release check of the image, manifests and packages; not part of CI
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=deploy/packages.sh
source deploy/packages.sh
jobs=$(getconf _NPROCESSORS_ONLN)

# configure NAME CMAKE_OPTION...: a strict build with the tests, in build-NAME.
configure() {
    need_packages "${BUILD_PACKAGES[@]}" check pkg-config
    cmake -S . -B "build-$1" --log-level=WARNING -DTEMPTER_TESTS=ON -DTEMPTER_STRICT=ON "${@:2}"
}

build() {
    cmake --build "build-$1" --parallel "$jobs" "${@:2}" -- --no-print-directory -s >/dev/null
}

check() {
    ctest --test-dir "build-$1" --parallel "$jobs" --output-on-failure --no-tests=error "${@:2}"
}

need_node_modules() {
    command -v npm >/dev/null || need_packages nodejs npm
    [[ tests/node_modules/.package-lock.json -nt tests/package-lock.json ]] ||
        npm ci --prefix tests --no-audit --no-fund
}

sources() {
    find .ci deploy include src tests -name node_modules -prune -o -type f \( "$@" \) -print0
}

stage_lint() {
    need_packages clang-format clang-tidy flake8 mypy shellcheck
    need_node_modules
    configure release
    build release
    sources -name '*.[ch]' | xargs -0 clang-format --dry-run --Werror
    sources -name '*.c' | xargs -0 -n 4 -P "$jobs" clang-tidy -p build-release --quiet 2>&1 |
        sed '/ warnings\? generated\.$/d'
    sources -name '*.sh' -o -name run | xargs -0 shellcheck --external-sources
    (cd tests/bench && flake8 && mypy --no-error-summary .)
    npm run --prefix tests --silent lint
}

stage_c() {
    need_packages curl git nginx prometheus
    configure address -DTEMPTER_SANITIZE=address,undefined -DCMAKE_BUILD_TYPE=RelWithDebInfo
    build address
    check address
}

stage_threads() {
    configure thread -DTEMPTER_SANITIZE=thread -DCMAKE_BUILD_TYPE=RelWithDebInfo
    build thread
    check thread --label-regex server
}

stage_web() {
    need_packages curl
    [[ -n ${CHROMIUM:-} ]] || command -v chromium-headless-shell chromium >/dev/null ||
        need_packages chromium-headless-shell
    need_node_modules
    configure release
    build release --target tempter
    TEMPTER=$PWD/build-release/tempter npm test --prefix tests --silent
}

stage_deploy() {
    tests/deploy/release.sh
}

(($#)) || set -- lint c threads web
for stage in "$@"; do
    if ! declare -F "stage_$stage" >/dev/null; then
        echo "tests/run.sh: no stage '$stage'; choose from lint, c, threads, web, deploy" >&2
        exit 2
    fi
done
for stage in "$@"; do
    echo "== $stage"
    "stage_$stage"
done
echo "Passed in $SECONDS s: $*"
