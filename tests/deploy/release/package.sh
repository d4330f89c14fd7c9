#!/usr/bin/env bash
# The Debian package installs on a clean machine, serves the example, and has a sound unit.
# shellcheck source=tests/deploy/release/tools.sh
source "$(dirname "$0")/tools.sh"

build_package() {
    need_packages "${BUILD_PACKAGES[@]}" dpkg-dev file
    quietly cmake -S "$project" -B "$scratch/build" -DCMAKE_INSTALL_PREFIX=/usr
    quietly cmake --build "$scratch/build" --target package --parallel "$(nproc)"
    cp "$scratch/build/tempter_$(project_version)"_*.deb "$root/tempter.deb"
    echo "Depends: $(dpkg-deb --field "$root/tempter.deb" Depends)"
}

check_program() {
    quietly "${in_root[@]}" apt-get install -y --no-install-recommends /tempter.deb
    expect "the program has the header's version" "tempter $(project_version)" \
        "$("${in_root[@]}" tempter --version)"
    holds "the loader knows the library" grep -q libtempter.so.1 <("${in_root[@]}" ldconfig -p)

    "${isolated[@]}" "${in_root[@]}" setpriv --reuid nobody tempter serve 2>"$scratch/serve.log" &
    local runner=$!
    await "it answers its probe" 10 "${isolated[@]}" "${in_root[@]}" tempter health
    serves_example "the package" 127.0.0.1:8080 "${isolated[@]}"
    pkill -TERM --parent $runner
    holds "it stops with status 0" wait $runner
}

# These tools come last, so that what they depend on cannot stand in for a missing dependency.
check_unit_and_man_page() {
    quietly "${in_root[@]}" apt-get install -y --no-install-recommends man-db systemd
    expect "systemd-analyze verify has no complaint" "" \
        "$("${in_root[@]}" systemd-analyze verify tempter.service 2>&1 || echo failed)"
    local report
    report=$("${in_root[@]}" systemd-analyze security --offline=true --threshold=15 tempter.service) ||
        fail "the unit's exposure is over 1.5:"$'\n'"$report"
    echo "ok: $(grep -o 'Overall exposure.* OK' <<<"$report")"
    expect "man shows the page with no warning" "" \
        "$("${in_root[@]}" man --warnings tempter 2>&1 >/dev/null || echo failed)"
}

check_removal() {
    quietly "${in_root[@]}" apt-get purge -y tempter
    expect "removing it leaves no file" "" "$(find "$root"/{etc,usr} -name '*tempter*')"
}

make_root
make_network
build_package
check_program
check_unit_and_man_page
check_removal
