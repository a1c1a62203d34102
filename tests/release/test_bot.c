// The sample bot of docs/programs.md, on pipes and on a serial port.
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../image/terminal.h"
#include "../support/check.h"
#include "../support/shell.h"
#include "dtr_board.h"

#define OWNERS_BOARD SIM "--eeprom $T/owners " HEX
#define BOT_THAT_RETURNS(cell)                                                                     \
    "sed 's/return chance.choice.*/return " cell "/' tools/bot.py >$T/bot.py && "
// The manual's lines, with the port taken from the environment.
#define WRITE_SAMPLE                                                                               \
    "sed -n '/^```python$/,/^```$/{/^```/!p;}' docs/programs.md | sed 's,\"/dev/ttyACM0\",__import__(\"os\").getenv(\"PORT\"),' >$T/sample.py"
#define SAMPLE "PYTHONPATH=tools /usr/bin/python3 -B $T/sample.py"

TEST(the_bot_plays_ten_games_and_the_same_ones_each_time) {
    expect_success(
        "python3 tools/bot.py >$T/first; python3 tools/bot.py | cmp - $T/first && cat $T/first");
    assert_int_equal(count_in(shell_output, "\n"), 10);
    assert_ends_with(shell_output,
                     formatted("score: %zu %zu %zu\n", count_in(shell_output, "result: X"),
                               count_in(shell_output, "result: O"),
                               count_in(shell_output, "result: tie")));
}

TEST(it_explains_itself_and_a_missing_simulator) {
    expect_success("python3 tools/bot.py --help");
    assert_contains(shell_output, "plays ten games");
    expect_refusal(FAILED, "cd tools && python3 bot.py", "Run make first");
}

TEST(with_a_fixed_strategy_the_ten_games_still_differ) {
    expect_success(BOT_THAT_RETURNS(
        "game[\"cells\"].index(\".\") + 1") "python3 $T/bot.py | cut -d r -f 1 | sort -u");
    assert_int_equal(count_in(shell_output, "\n"), 10);
}

TEST(it_leaves_an_unfinished_game_alone) {
    expect_success("printf '1\\n1 1\\n' | " OWNERS_BOARD "; cp $T/owners $T/copy");
    expect_refusal(FAILED, "python3 tools/bot.py " OWNERS_BOARD, "has an unfinished game");
    expect_success("cmp $T/owners $T/copy");
}

TEST(it_leaves_the_settings_as_they_were_and_no_game_even_after_a_mistake) {
    expect_success("printf '6\\n7\\n8\\n0\\n' | " OWNERS_BOARD "; " OWNERS_BOARD ">$T/menu");
    expect_success("python3 tools/bot.py " OWNERS_BOARD "&& " OWNERS_BOARD "| cmp - $T/menu");
    expect_refusal(FAILED, BOT_THAT_RETURNS("5") "python3 $T/bot.py " OWNERS_BOARD,
                   "Cell 5 was refused");
    expect_success(OWNERS_BOARD "| cmp - $T/menu");
}

TEST(the_manuals_lines_make_it_play_on_a_port) {
    const Terminal sim = terminal_start(SIM "--pty " HEX);
    expect_success(
        formatted(WRITE_SAMPLE " && PORT=%s " SAMPLE " >$T/on-port", terminal_pty_path(&sim)));
    terminal_interrupt(&sim);
    expect_success("/usr/bin/python3 tools/bot.py | cmp - $T/on-port");
}

TEST(ctrl_c_however_often_still_puts_the_settings_back) {
    expect_success("printf '6\\n7\\n0\\n' | " OWNERS_BOARD "; " OWNERS_BOARD
                   ">$T/menu; " WRITE_SAMPLE);
    const Terminal sim = terminal_start(OWNERS_BOARD "--pty");
    const Terminal bot = terminal_start(formatted("env PORT=%s " SAMPLE, terminal_pty_path(&sim)));
    read_until(bot.master, "score:");
    do {
        kill(bot.pid, SIGINT);
        usleep(300000);
    } while (waitpid(bot.pid, NULL, WNOHANG) == 0);
    terminal_interrupt(&sim);
    expect_success(OWNERS_BOARD "| cmp - $T/menu");
}

TEST(they_reset_a_board_that_opening_does_not_and_ignore_its_old_menu) {
    expect_success(WRITE_SAMPLE);
    const Terminal bot = dtr_board_run("sh -c \"" SAMPLE " 2>&1 | tail -n 1\"");
    assert_contains(read_until(bot.master, "\n"), "score:");
    terminal_expect_end(&bot, 0);
    dtr_board_close();
}

TEST(they_give_up_on_a_silent_port) {
    expect_success(WRITE_SAMPLE " && printf ':02000000FFCF30\\n:00000001FF\\n' >$T/idle.hex");
    const Terminal sim = terminal_start(SIM "--pty $T/idle.hex");
    expect_refusal(FAILED, formatted("PORT=%s " SAMPLE, terminal_pty_path(&sim)), "No menu came");
    terminal_interrupt(&sim);
}
