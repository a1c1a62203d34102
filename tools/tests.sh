#!/bin/sh
# Runs test programs into logs, and adds the logs up:  tests.sh run PROGRAM | total LOG...
set -eu

# It reads the lines of cmocka and of Node. A program that dies outside a test counts as one failure.
total() {
    awk '/^\[       OK \]/ { passed++; unfinished-- }
        /^\[ RUN      \]/ { unfinished++ }
        /^# pass / { passed += $3; unfinished -= $3 }
        /^# tests / { unfinished += $3 }
        /^exit status [0-9]+$/ { failed += unfinished > 0 ? unfinished : $3 != 0; unfinished = 0 }
        END {
            print passed + 0, "passed,", failed + 0, "failed"
            exit failed || !passed
        }' "$@"
}

action=$1
shift
pattern=${TEST_PATTERN:-}
if [ "$action" = total ]; then
    total "$@" && exit
    if [ -n "$pattern" ] && [ "$(total "$@")" = "0 passed, 0 failed" ]; then
        printf 'No test has "%s" in its name.\n' "$pattern" >&2
    fi
    exit 1
fi

seconds=${TEST_SECONDS:-180}
status=0
TEST_PATTERN='' NODE_OPTIONS=--test-reporter=tap timeout --foreground --kill-after=5 "$seconds" \
    "$1" ${pattern:+"*$pattern*"} >"$1.log" 2>&1 </dev/null || status=$?
if [ "$status" -eq 124 ]; then
    last=$(sed -n 's/^\[ RUN      \] //p' "$1.log" | tail -n 1)
    echo "${last:-It} was stopped, since $1 had run for $seconds seconds." >>"$1.log"
fi
printf '\nexit status %s\n' "$status" >>"$1.log"
if counts=$(total "$1.log"); then
    echo "  ok    $1 (${counts%% *})"
elif [ -z "$pattern" ] || [ "$counts" != "0 passed, 0 failed" ]; then
    grep -v -e '^\[       OK \]' "$1.log" >&2
    echo "  FAIL  $1 ($counts)"
fi
