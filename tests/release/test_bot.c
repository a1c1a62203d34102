// The sample bot of docs/programs.md, on pipes and on a serial port.
#include "../image/terminal.h"
#include "../support/check.h"
#include "../support/shell.h"

TEST(the_bot_plays_ten_games_and_the_same_ones_each_time) {
    expect_success(
        "python3 tools/bot.py >$T/first; python3 tools/bot.py | cmp - $T/first && cat $T/first");
    assert_int_equal(count_in(shell_output, "\n"), 10);
    assert_ends_with(shell_output,
                     formatted("score: %zu %zu %zu\n", count_in(shell_output, "result: X"),
                               count_in(shell_output, "result: O"),
                               count_in(shell_output, "result: tie")));
}

TEST(the_manuals_lines_make_it_play_on_a_port) {
    const Terminal sim = terminal_start(SIM "--pty " HEX);
    expect_success(
        formatted("sed -n '/^```python$/,/^```$/{/^```/!p;}' docs/programs.md |"
                  " sed 's,/dev/ttyACM0,%s,' | (cd tools && /usr/bin/python3 -B -) >$T/on-port",
                  terminal_pty_path(&sim)));
    terminal_interrupt(&sim);
    expect_success("/usr/bin/python3 tools/bot.py | cmp - $T/on-port");
}
