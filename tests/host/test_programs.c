// Programs on the core alone: the tables' makers, and the manual's example.
#include "../support/check.h"
#include "../support/shell.h"

#define PROGRAMS "${PROGRAMS:-build/host}/"

TEST(each_table_is_what_its_maker_prints) {
    expect_success("for table in firmware/core/*_table.h; do " PROGRAMS
                   "tools/make_$(basename $table .h) | diff $table - >&2; done");
}

TEST(the_manuals_example_prints_what_the_manual_says) {
    expect_success(
        "block() { sed -n \"/^\\`\\`\\`$1\\$/,/^\\`\\`\\`\\$/{/^\\`/!p;}\" docs/core.md; };"
        " block c >$T/example.c; block sh >$T/command; block text >$T/expected;"
        " cp -R firmware $T && cd $T && sh command | diff expected - >&2");
}
