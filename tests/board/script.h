// What is played on both boards, from the default settings. No game in it comes to an end.
#pragma once

#include <stddef.h>

#define SCRIPT_RESET NULL

// Each is sent at once, so one with several lines sends them ahead.
// clang-format off
static const char *const SCRIPT[] = {
    "help\r", "seed 2026\r", "nonsense\r", "state\r", "\x05",
    // Two players, with refusals
    "1\r", "1 1\r", "1 1\r", "3 0\r", "a\r", "0\r", "0\r", "hint\r", "0 2 2 0\r", "undo\r", "board\r",
    "2 1\rhint\rundo\rhelp\r", "menu\r",
    // The computer at each level, as X and as O
    "2\r", "x\r", "22\r", "22\r", "hint\r", "undo\r", "11\r", "33\r", "menu\r",
    "2\r", "o\r", "set level medium\r", "11\r", "12\r", "hint\r", "menu\r",
    "6\r", "7\r", "*\r", "hint\r", "12\r", "undo\r", "menu\r", "7\r",
    // Vanishing marks, at each level and for two
    "0\r", "2\r", "x\r", "12\r", "hint\r", "21\r", "menu\r",
    "5\r", "2\r", "x\r", "22\r", "13\r", "menu\r",
    "4\r", "8\r", "2\r", "o\r", "31\r", "led x5\r", "menu\r",
    "1\r", "0 0 0 1 0 2 1 0 1 1 1 2 2 2\r", "hint\r",
    // A reset in mid-game
    SCRIPT_RESET, "3\r", "undo\r", "2 2 0 0\r", "menu\r",
};
// clang-format on
