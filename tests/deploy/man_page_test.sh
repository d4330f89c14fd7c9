#!/usr/bin/env bash
# The man page has a section for each command, which names the very flags that its --help does.
#
#   man_page_test.sh PROGRAM
# shellcheck source=tests/deploy/check.sh
source "$(dirname "$0")/check.sh"
tempter=$1

# section COMMAND: its text, with plain hyphens.
section() {
    awk -v name="$1" '/^\.S[HS] / { inside = $2 == name } inside' \
        "$project/deploy/program/tempter.1.in" | sed 's/\\-/-/g'
}

flags() {
    grep -o -e '--[a-z][a-z-]*' | sort -u
}

commands=$("$tempter" --help | awk '/^  [a-z]/ { print $1 }')
holds "the help lists commands" test -n "$commands"
for command in $commands; do
    in_help=$("$tempter" "$command" --help | grep -o '^  --[a-z-]*' | flags)
    expect "the flags of $command" "$in_help" "$(section "$command" | flags)"
done
