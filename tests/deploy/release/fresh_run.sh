#!/usr/bin/env bash
# deploy/run.sh starts the service from a clone on a machine that has nothing but git.
# shellcheck source=tests/deploy/release/tools.sh
source "$(dirname "$0")/tools.sh"

make_fresh_clone
"${in_root[@]}" env -C /tempter deploy/run.sh --port 0 &>"$scratch/run.log" &
runner=$!

has_settled() {
    grep '"event":"listening"' "$scratch/run.log" || ! kill -0 $runner
}

await "deploy/run.sh has built and started, or given up" 900 has_settled
port=$(grep -oP '"event":"listening".*"port":\K\d+' "$scratch/run.log") ||
    fail "deploy/run.sh gave up:"$'\n'"$(tail -n 30 "$scratch/run.log")"
holds "it says what it installs" grep -q '^Installing with apt: .*cmake' "$scratch/run.log"
serves_example deploy/run.sh "127.0.0.1:$port"
pkill -TERM --parent $runner
holds "it stops with status 0" wait $runner
