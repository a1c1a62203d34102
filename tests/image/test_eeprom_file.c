// --eeprom: nothing is lost, and nothing is replaced.
#include "../support/shell.h"
#include "../support/talk.h"

#define SAVED SIM "--eeprom $T/saved " ELF
// Starts a run in the background that has played a move and waits for more, as $!.
#define START_A_RUN                                                                                \
    "mkfifo $T/in; : >$T/text; " SAVED "<$T/in >$T/text & exec 3>$T/in;"                           \
    " printf '1\\n1 1\\nboard\\n' >&3; until grep -q board $T/text; do sleep 0.05; done; "

static void expect_the_game_in(const char *file) {
    expect_success(formatted("echo 3 | " SIM "--eeprom $T/%s " ELF, file));
    assert_ends_with(shell_output, "1   X  \r\n2      \r\n\r\n" O_TO_MOVE);
}

TEST(a_kill_is_only_a_power_cut) {
    shell_run(START_A_RUN "kill -9 $!; wait");
    expect_the_game_in("saved");
}

TEST(a_second_run_is_refused_and_the_first_goes_on) {
    expect_refusal(FAILED,
                   START_A_RUN "echo 1 | " SAVED "; status=$?; exec 3>&-; wait; exit $status",
                   "in use by another run");
    assert_string_equal(shell_output, "");
    expect_the_game_in("saved");
}

TEST(the_file_keeps_its_mode_and_its_links) {
    expect_success("ln -s target $T/link && " SIM "--eeprom $T/link " ELF
                   "&& chmod 640 $T/target &&"
                   " ln $T/target $T/twin && printf '1\\n1 1' | " SIM "--eeprom $T/link " ELF);
    expect_success("stat -c '%F %a' $T/link $T/target");
    assert_string_equal(shell_output, "symbolic link 777\nregular file 640\n");
    expect_the_game_in("twin");
}

TEST(a_file_that_will_not_do_is_refused_and_left_alone) {
    static const struct {
        const char *making, *reason;
    } FILES[] = {
        {"echo precious >$T/f", "1024 bytes"},
        {": >$T/f; chmod 444 $T/f", "read-only"},
        {"head -c 1025 " HEX ">$T/f", "1024 bytes"},
        {"head -c 1024 " HEX ">$T/f; chmod 444 $T/f", "read-only"},
    };
    FOR_EACH(file, FILES) {
        expect_refusal(FAILED,
                       formatted("rm -f $T/f $T/copy; %s; cp $T/f $T/copy; echo 6 | " SIM
                                 "--eeprom $T/f " ELF,
                                 file->making),
                       file->reason);
        assert_string_equal(shell_output, "");
        expect_success("cmp $T/f $T/copy");
    }
    expect_refusal(FAILED, SIM "--eeprom $T " ELF, "1024 bytes");
    expect_refusal(FAILED, SIM "--eeprom $T/no/folder " ELF, "No such file");
}

TEST(a_write_that_fails_ends_the_run) {
    expect_success(SAVED);
    // The limit is in blocks of 512 bytes, and the ninth save lies beyond the first.
    expect_refusal(FAILED, "trap '' XFSZ; ulimit -f 1; yes 7 | " SAVED ">/dev/null",
                   "File too large");
}

TEST(an_empty_file_is_a_new_board) {
    expect_success(": >$T/saved; printf '1\\n1 1' | " SAVED);
    expect_the_game_in("saved");
}

TEST(a_closed_standard_stream_harms_no_file) {
    static const char *const CLOSINGS[] = {">&-", "2>&-", "<&-", "<&- >&- 2>&-", ">/dev/full 2>&-"};
    expect_success("printf '1\\n1 1' | " SAVED "; cp $T/saved $T/copy");
    FOR_EACH(closing, CLOSINGS) {
        const int status = shell_run(formatted(SAVED "--vcd $T/pins %s", *closing));
        assert_int_equal(status, strcmp(*closing, "2>&-") == 0 ? 0 : FAILED);
        expect_success("cmp $T/saved $T/copy && ! grep -e Choose -e uno-sim $T/pins");
    }
}

TEST(no_output_replaces_an_input) {
    static const char *const MISTAKES[] = {"--eeprom $T/saved --vcd $T/alias",
                                           "--eeprom $T/saved <$T/alias",
                                           "--eeprom $T/saved >>$T/alias",
                                           "--vcd $T/saved <$T/alias",
                                           "--vcd /dev/stdin <$T/saved",
                                           "<$T/saved >>$T/alias",
                                           "--vcd $T/image",
                                           "--eeprom $T/image",
                                           ">>$T/image"};
    expect_success("printf '1\\n1 1' | " SAVED "; cp $T/saved $T/copy;"
                   " ln -sf saved $T/alias; cp " HEX "$T/image");
    FOR_EACH(mistake, MISTAKES) {
        expect_refusal(FAILED, formatted(SIM "$T/image %s", *mistake), "a file of its own");
    }
    assert_int_equal(shell_run(SAVED "2>>$T/saved"), FAILED);
    expect_success("cmp $T/saved $T/copy && cmp " HEX "$T/image");
    expect_refusal(FAILED, SIM "--eeprom $T/new --vcd $T/new " ELF, "a file of its own");
}
