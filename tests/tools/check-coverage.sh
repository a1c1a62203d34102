#!/bin/sh
# Reads gcov's listing, and fails if a line of firmware/ was never run.
awk -F : '
    $3 == "Source" { file = $4 }
    file ~ /^firmware/ && $1 ~ /[0-9#]/ { lines++ }
    file ~ /^firmware/ && $1 ~ /#/ { missed++; print file ":" ($2 + 0) ": never run" }
    END {
        print lines - missed, "of", lines + 0, "lines of firmware/ are run by the host tests."
        exit missed || !lines
    }'
