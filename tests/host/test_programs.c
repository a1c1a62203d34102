// Programs on the core alone: the tables' makers, and the manual's example.
#include "../support/check.h"
#include "../support/shell.h"

#define PROGRAMS "${PROGRAMS:-build/host}/"

TEST(each_table_is_what_its_maker_prints) {
    expect_success("for table in firmware/core/*_table.h; do " PROGRAMS
                   "tools/make_$(basename $table .h) | diff $table - >&2; done");
}

TEST(the_manuals_example_prints_what_the_manual_says) {
    expect_success(PROGRAMS "example >$T/printed &&"
                            " sed -n '/^```text$/,/^```$/{/^```/!p;}' docs/core.md |"
                            " diff - $T/printed >&2");
}
