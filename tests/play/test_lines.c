// Line ends, editing, time-outs and lost input, as real terminals and senders bring them about.
#include "../support/talk.h"

#define TOO_LONG "Line too long. Try again.\n"

// What the board says to the route's tidy answer, after the echo.
static const char *tidy_reply(const Route *route) {
    static char reply[1024];
    go_to(route);
    snprintf(reply, sizeof reply, "%s", strchr(type(route->answer), '\n'));
    return reply;
}

TEST(untidy_lines_act_as_tidy_ones_at_every_prompt) {
    static const struct {
        const char *before, *after;
    } FORMS[] = {
        {"", "\n"},           {"", "\r\n"},         {"  \t", " \t \r"},
        {"", "7\x7f\r"},      {"", "7\b\r"},        {"\x7f\x7f", "\r"},
        {"wrong\x15", "\r"},  {"", "\x1b[3~\r"},    {"\x1b[A", "\r"},
        {"\x1bOP", "\r"},     {"\x1b[1;5C", "\r"},  {"\x1b[[A", "\r"},
        {"\x1b", "\r"},       {"\x1b\x1b[A", "\r"}, {"\x1b[200~", "\x1b[201~\r"},
        {"", "\x1b\r"},       {"", "\x1b[1;\r"},    {"\x01\x07\x11", "\x13\r"},
        {"", "\xc3\xa9\b\r"},
    };
    FOR_EACH(route, ROUTES) {
        const char *reply = tidy_reply(route);
        FOR_EACH(form, FORMS) {
            go_to(route);
            const char *text =
                send_text(formatted("%s%s%s", form->before, route->answer, form->after));
            assert_string_equal(strchr(text, '\n'), reply);
        }
    }
}

TEST(any_line_end_gives_the_same_game) {
    static const char *const ENDS[] = {"\r", "\r\n"};
    new_board();
    const char *expected = formatted("%s", send_text("1\n1 1\n"));
    assert_string_equal(last_board(expected), "....X....");
    FOR_EACH(end, ENDS) {
        new_board();
        assert_string_equal(send_text(formatted("1%s1 1%s", *end, *end)), expected);
    }
}

TEST(a_left_over_lf_does_not_answer_play_again) {
    go_to(&ROUTES[AT_ROW]);
    assert_ends_with(send_text(X_WINS_TOP_ROW "\r"), PLAY_AGAIN);
    pass_ms(3000);
    assert_string_equal(send_text("\n"), "");
    assert_ends_with(send_text("Y\n"), X_TO_MOVE);
}

TEST(an_empty_line_repeats_the_prompt) {
    for (const Route *route = ROUTES; route < &ROUTES[AT_AGAIN]; route++) {
        go_to(route);
        assert_string_equal(send_text("\r \r\n\n"), formatted("\n%s \n%s\n%s", route->prompt,
                                                              route->prompt, route->prompt));
    }
}

TEST(editing_is_echoed_and_stops_at_the_prompt) {
    go_to(&ROUTES[AT_ROW]);
    assert_string_equal(send_text("\x7f\b\x15"), "");
    assert_string_equal(send_text("1\t2\x7f"), "1 2\b \b");
    assert_string_equal(send_text("\x15\x7f"), "\b \b\b \b");
    assert_string_equal(last_board(send_text("1 \x1b[3~1\r")), "....X....");
}

TEST(a_character_that_is_not_ascii_is_a_star_and_is_refused) {
    go_to(&ROUTES[AT_ROW]);
    assert_string_equal(send_text("\xef\xbc\x91 1\n"),
                        "* 1\nBad Integer Entered. Try Again.\n" X_TO_MOVE);
    assert_string_equal(
        type(repeated("\xc3\xa9", 64)),
        formatted("%s\nBad Integer Entered. Try Again.\n" X_TO_MOVE, repeated("*", 64)));
    assert_contains(type(repeated("\xc3\xa9", 65)), TOO_LONG);
}

TEST(any_character_is_one_star_and_one_backspace) {
    // The first and the last of each length in UTF-8, and two lone bytes.
    static const char *const CHARACTERS[] = {
        "\xc2\x80",         "\xdf\xbf",         "\xe0\xa0\x80", "\xef\xbf\xbf",
        "\xf0\x90\x80\x80", "\xf4\x8f\xbf\xbf", "\x80",         "\xbf"};
    go_to(&ROUTES[AT_ROW]);
    for (uint32_t round = 0; round < rig_rounds_of(100); round++) {
        const uint32_t count = 1 + random_below(5);
        const char *typed = "1 ";
        for (uint32_t index = 0; index < count; index++) {
            typed = formatted("%s%s", typed, CHARACTERS[random_below(COUNT(CHARACTERS))]);
        }
        assert_string_equal(send_text(typed), formatted("1 %s", repeated("*", count)));
        assert_string_equal(last_board(type(formatted("%s1", repeated("\x7f", count)))),
                            "....X....");
        type("undo");
    }
}

TEST(a_character_that_is_cut_short_hides_no_later_byte) {
    go_to(&ROUTES[AT_ROW]);
    assert_string_equal(send_text("\xe2\xc3\xa9\xe2z\x82\xe2\x7f\x82"), "***z**\b \b*");
    new_board();
    send_text("\xe2");
    press("1");
    assert_contains(type("\x82"
                         "1 1"),
                    "*1 1\nBad Integer");
}

TEST(what_is_typed_is_never_a_format) {
    go_to(&ROUTES[AT_ROW]);
    assert_string_equal(type("%s%n%"), "%s%n%\nBad Integer Entered. Try Again.\n" X_TO_MOVE);
}

TEST(a_modem_probe_changes_nothing) {
    static const char PROBE[] = "\0AT\rAT+GCAP\r~\0x\xf0~";
    const char *menu = formatted("%s", new_board());
    assert_ends_with(send_bytes(PROBE, sizeof PROBE - 1), CHOOSE "~x*~");
    assert_ends_with(send_text("\r"), "menu.\n" CHOOSE);
    assert_ends_with(type("menu"), menu);
    assert_ends_with(send_text("1\r"), X_TO_MOVE);
}

static const char *send_and_pause(const char *text, uint32_t milliseconds) {
    start_sending(text);
    pass_ms(milliseconds);
    return send_text("");
}

TEST(silence_ends_lines_for_a_sender_without_line_ends) {
    new_board();
    assert_string_equal(send_and_pause("q", 950), "q");
    assert_string_equal(send_and_pause("", 80), "\nType a number from the menu.\n" CHOOSE);
    assert_string_equal(send_and_pause(" ", 3000), " ");
    assert_ends_with(send_and_pause("2", 1100), X_OR_O);
    assert_ends_with(send_and_pause("x", 1100), YOUR_MOVE);
    assert_int_equal(last_board(send_and_pause("22", 1100))[4], 'X');
}

TEST(a_late_line_end_belongs_to_its_line_and_ends_the_hurry) {
    static const char *const ENDS[] = {"\r", "\n", "\r\n"};
    FOR_EACH(end, ENDS) {
        new_board();
        assert_ends_with(send_and_pause("2", 2000), X_OR_O);
        assert_string_equal(send_text(*end), "");
        assert_ends_with(send_text("x\r"), YOUR_MOVE);
        assert_string_equal(send_and_pause("2", 5000), "2");
        assert_string_equal(send_and_pause("2", 5000), "2");
        const char *reply = send_text("\r");
        assert_int_equal(last_board(reply)[4], 'X');
        assert_int_equal(count_in(reply, "Please enter"), 1);
    }
}

TEST(a_long_line_is_refused_whole_and_once_at_every_prompt) {
    static const size_t LENGTHS[] = {65, 256, 300, 1000};
    FOR_EACH(route, ROUTES) {
        const char *reply = tidy_reply(route);
        go_to(route);
        FOR_EACH(length, LENGTHS) {
            assert_string_equal(type(repeated("1", *length)),
                                formatted("%s\n" TOO_LONG "%s", repeated("1", 64), route->prompt));
        }
        assert_ends_with(type(formatted("%64s", route->answer)), reply);
    }
}

TEST(a_long_line_can_be_erased) {
    go_to(&ROUTES[AT_ROW]);
    assert_string_equal(last_board(type(formatted("%64s99\b\b", "1 1"))), "....X....");
    send_text(formatted("%s\x15", repeated("9", 300)));
    assert_string_equal(last_board(type("0 0")), "O...X....");
    // Too many to count: no amount of erasing may leave a line that was never meant.
    assert_contains(type(formatted("2 2%s%s", repeated(" ", 300), repeated("\b", 200))), TOO_LONG);
}

TEST(a_pasted_game_reads_like_a_typed_one) {
    new_board();
    const char *typed = formatted("%s", type("1\n0 0\n1 0\n0 1\n1 1\n0 2\nn"));
    assert_contains(typed, "X is the winner!");
    new_board();
    assert_string_equal(send_text("1\r\n0 0\r\n1 0\r\n0 1\r\n1 1\r\n0 2\r\nn\r\n"), typed);
}

TEST(a_hundred_and_twenty_bytes_may_be_sent_ahead) {
    new_board();
    const char *text = send_text(formatted("menu\r1\r%58s\r%58s\r", "0 0", "2 2"));
    assert_lacks(text, LOST);
    assert_string_equal(last_board(text), "X.......O");
}

TEST(a_flood_plays_only_whole_lines_at_every_prompt) {
    FOR_EACH(route, ROUTES) {
        for (size_t offset = 0; offset < 5; offset++) {
            go_to(route);
            // Cut anywhere, one of these lines would be refused in other words.
            start_sending(formatted("%s%s", repeated(" ", offset), repeated("help\n", 1000)));
            pass_ms(5500);
            const char *text = send_text("");
            assert_ends_with(text, formatted("\n" LOST "%s", prompt_afresh(route)));
            assert_int_equal(count_in(text, LOST), 1);
            assert_in_range(count_in(text, "Commands:"), 24, 26);
            assert_int_equal(count_in(text, prompt_afresh(route)), count_in(text, "Commands:") + 1);
        }
    }
    assert_string_equal(last_board(type("n\n1\n1 1")), "....X....");
}

TEST(a_framing_error_drops_its_line_and_all_until_a_silence) {
    go_to(&ROUTES[AT_ROW]);
    type("0 0");
    start_sending("2\r2");
    rig_send('1' | RIG_FRAMING_ERROR);
    start_sending("\r");
    for (uint8_t count = 0; count < 10; count++) {
        start_sending("1 1\r");
        pass_ms(90);
    }
    assert_lacks(heard(), LOST);
    pass_ms(30);
    assert_ends_with(send_text(""), "\n" LOST O_TO_MOVE);
    assert_string_equal(last_board(type("0 1")), "XO.......");
}

TEST(damaged_input_does_not_time_out_into_an_answer) {
    new_board();
    rig_send('1');
    rig_send('0' | RIG_FRAMING_ERROR);
    assert_string_equal(send_and_pause("", 3000), "1\n" LOST CHOOSE);
}

TEST(nothing_that_is_dropped_parts_cr_from_lf) {
    static const char *const DROPPED[] = {"\x01", "\x11", "\x1b", "\x1b[A", "\x1bOP", "\x1b[201~"};
    go_to(&ROUTES[AT_ROW]);
    static const char WITH_NUL[] = X_WINS_TOP_ROW "\r\0\n";
    assert_ends_with(send_bytes(WITH_NUL, sizeof WITH_NUL - 1), PLAY_AGAIN);
    assert_ends_with(send_text("y\r\n"), X_TO_MOVE);
    FOR_EACH(route, ROUTES) {
        const char *reply = tidy_reply(route);
        FOR_EACH(dropped, DROPPED) {
            go_to(route);
            assert_string_equal(
                strchr(send_text(formatted("%s\r%s\n", route->answer, *dropped)), '\n'), reply);
        }
    }
}

TEST(nor_does_it_part_a_late_line_end_from_its_line) {
    new_board();
    assert_ends_with(send_and_pause("2", 2000), X_OR_O);
    assert_string_equal(send_text("\x1b[A\x11\r\n"), "");
}

TEST(a_high_byte_is_refused_at_every_prompt_though_it_shows_as_a_star) {
    FOR_EACH(route, ROUTES) {
        go_to(route);
        const char *refusal = formatted("%s", strchr(type("~"), '\n'));
        for (uint16_t byte = 0x80; byte <= 0xFF; byte += 0x2A) {
            go_to(route);
            assert_string_equal(type(formatted("%c", byte)), formatted("*%s", refusal));
            refusal = formatted("%s", refusal);
        }
    }
}

TEST(a_pause_ends_an_escape_sequence) {
    static const char *const BEGINNINGS[] = {"\x1b", "\x1b[", "\x1bO", "\x1b[1;"};
    FOR_EACH(beginning, BEGINNINGS) {
        go_to(&ROUTES[AT_MARK]);
        send_and_pause(*beginning, 2000);
        assert_int_equal(last_board(type("O\n22"))[4], 'O');
        FOR_EACH(route, ROUTES) {
            const char *reply = tidy_reply(route);
            go_to(route);
            send_and_pause(*beginning, 520);
            assert_string_equal(strchr(type(route->answer), '\n'), reply);
        }
    }
    go_to(&ROUTES[AT_ROW]);
    send_and_pause("\x1b", 400); // a slow link
    assert_string_equal(last_board(type("[A1 1")), "....X....");
}

TEST(enter_ends_a_wiring_test_that_silence_began) {
    new_board();
    send_and_pause("9", 20000);
    assert_ends_with(send_text("\r"), MENU_END);
    new_board();
    send_and_pause("9", 1500);
    press("5");
    assert_ends_with(send_text("\n"), MENU_END);
    new_board();
    send_and_pause("9", 2500); // only a slow typist
    assert_lacks(send_text("\r\n"), CHOOSE);
}

TEST(after_a_key_a_line_end_is_a_line_of_its_own) {
    new_board();
    send_and_pause("1", 1500);
    assert_ends_with(press("14253"), PLAY_AGAIN);
    assert_ends_with(send_text("\r"), MENU_END);
}

TEST(after_a_loss_an_lf_is_no_longer_part_of_the_cr_before_it) {
    go_to(&ROUTES[AT_ROW]);
    start_sending("1 1\r");
    rig_send('\n' | RIG_FRAMING_ERROR);
    assert_ends_with(send_and_pause("", 300), LOST O_TO_MOVE);
    assert_string_equal(send_text("\n"), "\n" O_TO_MOVE);
}
