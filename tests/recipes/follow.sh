#!/bin/sh
# Follows each recipe of docs/extending.md in a copy of the sources:  follow.sh FILE...
# A `diff` block is applied. In a `console` block the lines after `$ ` are run, and must print the rest.
set -eu
unset MAKEFLAGS MAKELEVEL
top=$PWD
work=$top/build/recipes
rm -rf "$work"
mkdir -p "$work/tree"
tar -c --exclude node_modules "$@" | tar -x -C "$work/tree"
cd "$work/tree"
git init -q
git add -A

# The lines of the blocks of one kind, in the recipe of this title.
blocks() {
    awk -v kind="$1" -v title="## $2" '
        /^## / { is_in_recipe = $0 == title }
        /^```/ { is_in_block = is_in_recipe && $0 == "```" kind; next }
        is_in_block' docs/extending.md
}

# The manual leaves the line numbers out, so git has to find each place by its text.
follow() {
    blocks diff "$1" | sed 's/^@@$/@@ -2 +2 @@/; s/^--- \(.*\)/diff --git a\/\1 b\/\1\n--- a\/\1\n+++ b\/\1\n@@ -2 +2 @@/' |
        git apply --recount --unidiff-zero
    blocks console "$1" | sed -n 's/^\$ //p' | MAKEFLAGS="-s -j$(nproc)" sh -e >"$work/printed"
    blocks console "$1" | sed '/^\$ /d' | diff - "$work/printed"
}

# The LEDs' rows trade places with keypad lines on the other port, and every anode moves.
move_the_leds() {
    sed -i 's/5, 4, 3, 2/5, 12, 3, 2/; s/9, 8, 7, 6/9, 8, 10, 6/; s/10, 11, 12/11, 7, 4/
        /ANODES PIN/y/012345/531024/
        s/14, 15, 16/19, 17, 15/; s/17, 18, 19/14, 16, 18/' hal/pins.h sim/wiring.h
    make -s guide
    echo 'led x5' | make -s run | grep 'LED X5: A3 D7'
}

# Side by side, since the bench uses one core. Two makes must not build one file at once.
test_and_bench() {
    make -s -j"$(nproc)" all build/native/tests/bench/bench
    make -s bench &
    make -s test || { wait; false; }
    wait $!
}

passed=0
failed=0
prove() {
    git checkout -q .
    # Not in a condition, where the shell would ignore -e.
    set +e
    (set -e; "$@"; test_and_bench) >"$work/log" 2>&1 </dev/null
    status=$?
    set -e
    if [ "$status" -eq 0 ]; then
        echo "  ok    $*"
        passed=$((passed + 1))
    else
        grep -v '^  ok ' "$work/log" >&2
        echo "  FAIL  $*"
        failed=$((failed + 1))
    fi
}

sed -n 's/^## //p' docs/extending.md >"$work/titles"
while read -r title; do
    prove follow "$title"
done <"$work/titles"
prove move_the_leds
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]
