// A prompt: what the firmware asks at one point, and what it does with the answer.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "../core/flash.h"

typedef enum {
    PROMPT_MENU,
    PROMPT_MENU_AFTER_GAME, // the same, while the LEDs still show the result
    PROMPT_MARK,
    PROMPT_MOVE,
    PROMPT_COLUMN, // a row has been typed, and waits for its column
    PROMPT_AGAIN,
    PROMPT_WIRING,
} PromptKind;

// What a line leaves in place: a result that is still lit, a row that waits for its column, or
// both and the feedback too.
typedef enum { KEEPS_NOTHING, KEEPS_RESULT, KEEPS_ROW, KEEPS_ALL } Keeps;

// Whatever handles input returns the prompt that comes next, or BACK_TO_MENU.
typedef const FLASH struct PromptSpec *Prompt;
#define BACK_TO_MENU ((Prompt)0)

typedef struct PromptSpec {
    PromptKind kind;
    void (*ask)(void);
    const FLASH char *help; // one line on how to answer
    // Gets a line that is no command, in lower case and without the spaces around it.
    // If this is NULL, any line leads to the menu.
    Prompt (*answer)(const char *line);

    // Most prompts leave these out. The prompt that they return is not printed again.
    Prompt (*take_key)(char label);   // in place of the table in keys.c
    Prompt (*keep_only)(Keeps keeps); // before a line that does not keep all, a lost one too
    Prompt (*use_idle_time)(void);
} PromptSpec;

static inline bool prompt_takes_move(Prompt prompt) {
    return prompt->kind == PROMPT_MOVE || prompt->kind == PROMPT_COLUMN;
}

// Whether the LEDs show a game, going on or ended.
static inline bool prompt_shows_game(Prompt prompt) {
    return prompt_takes_move(prompt) || prompt->kind == PROMPT_AGAIN ||
           prompt->kind == PROMPT_MENU_AFTER_GAME;
}
