// What `make dist` wrote, and `make install`, used as a user would.
#include "../../firmware/version.h"
#include "../image/terminal.h"
#include "../support/shell.h"
#include "../support/talk.h"
#include "sources.h"

#define NAME "tictactoe-" VERSION
#define DIST "build/dist/" NAME

TEST(the_checksums_cover_the_four_files) {
    expect_success("cd build/dist && LC_ALL=C sha256sum -c SHA256SUMS && ls | wc -l");
    assert_contains(shell_output, NAME ".hex: OK\n");
    assert_contains(shell_output, "tictactoe.html: OK\n");
    assert_contains(shell_output, NAME "-sketch.zip: OK\n");
    assert_contains(shell_output, NAME ".tar.gz: OK\n");
    assert_ends_with(shell_output, "\n5\n");
}

// Installs from "$T/the sources", deletes them, plays, and uninstalls.
static void expect_a_working_install(void) {
    expect_success(MAKE
                   "-j2 -C \"$T/the sources\" install DESTDIR=\"$PWD/$T/a stage\" PREFIX=/opt &&"
                   " rm -rf \"$T/the sources\"");
    expect_success("cd \"$T/a stage\" && echo 1 | opt/bin/tictactoe --keys 14253");
    assert_ends_with(shell_output, "X is the winner! After 5 plays.\r\n" PLAY_AGAIN);
    expect_success("cmp \"$T/a stage/opt/share/tictactoe/tictactoe.hex\" " DIST ".hex");
    expect_success(MAKE "uninstall DESTDIR=\"$T/a stage\" PREFIX=/opt &&"
                        " find \"$T/a stage\" -type f -o -name tictactoe");
    assert_string_equal(shell_output, "");
}

TEST(the_tarball_installs_the_same_hex) {
    expect_success("tar -xzf " DIST ".tar.gz -C $T && mv $T/" NAME " \"$T/the sources\"");
    expect_a_working_install();
}

TEST(a_git_clone_installs_the_same_hex) {
    expect_success(SNAPSHOT_IN_T_REPO);
    expect_success("git clone -q $T/repo \"$T/the sources\"");
    expect_a_working_install();
}

static const char *play_installed(const char *environment, const char *options, const char *line) {
    const Terminal sim =
        terminal_start(formatted("env %s $T/usr/bin/tictactoe %s", environment, options));
    const char *menu = formatted("%s", read_until(sim.master, CHOOSE));
    say(sim.master, formatted("%s\r", line), CHOOSE);
    say(sim.master, "\x03", "");
    terminal_expect_end(&sim, 0);
    return menu;
}

TEST(installed_it_remembers_a_person_but_not_a_script) {
    expect_success(MAKE "install PREFIX=$T/usr");
    assert_contains(play_installed("XDG_STATE_HOME= HOME=$T", "", "6"), "[4]");
    expect_success("stat -c %a $T/.local/state $T/.local/state/tictactoe");
    assert_string_equal(shell_output, "700\n700\n");
    const Terminal panel =
        terminal_start("env XDG_STATE_HOME=$PWD/$T/.local/state $T/usr/bin/tictactoe --panel");
    assert_contains(terminal_redraw_until(&panel, 24, 80, "Choose:"), "[6]");
    say(panel.master, "7", "");
    terminal_redraw_until(&panel, 24, 80, "move: computer");
    say(panel.master, "q", "");
    terminal_expect_end(&panel, 0);
    assert_contains(play_installed("XDG_STATE_HOME=$PWD/$T/.local/state", "--eeprom $T/other", "5"),
                    "[4]");
    expect_success("echo 5 | XDG_STATE_HOME=$PWD/$T/.local/state $T/usr/bin/tictactoe");
    assert_contains(shell_output, "[4]");
    assert_contains(play_installed("XDG_STATE_HOME=$T/relative HOME=$T", "", "menu"),
                    "[6] Unbeatable\r\n  7  First move: computer");
}

TEST(uninstall_leaves_a_file_that_is_not_ours) {
    expect_success(MAKE "install PREFIX=$T/usr && touch $T/usr/share/tictactoe/notes && " MAKE
                        "uninstall PREFIX=$T/usr && cd $T/usr && find . -type f");
    assert_string_equal(shell_output, "./share/tictactoe/notes\n");
}
