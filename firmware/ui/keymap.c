// What each key stands for at each prompt.
#include "keymap.h"

#include "../core/flash.h"
#include "line.h"
#include "session.h"

static bool is_cell(char label) {
    return label >= '1' && label <= '9';
}

// Empty for a key that stands for no word.
static const FLASH char *word_for(Prompt prompt, char label) {
    if (prompt == PROMPT_AGAIN && is_cell(label)) {
        return TEXT("y");
    }
    if (prompt != PROMPT_CHOOSE && label == '#') {
        return prompt == PROMPT_AGAIN ? TEXT("n") : TEXT("menu");
    }
    if (prompt == PROMPT_MARK && (label == '1' || label == '2')) {
        return label == '1' ? TEXT("x") : TEXT("o");
    }
    if (prompt_wants_move(prompt) && (label == '*' || label == '0')) {
        return label == '*' ? TEXT("undo") : TEXT("hint");
    }
    return TEXT("");
}

bool keymap_type(Prompt prompt, char label) {
    const FLASH char *word = word_for(prompt, label);
    if (!*word && (!is_cell(label) || prompt == PROMPT_MARK)) {
        return false;
    }
    line_erase();
    if (*word) {
        while (*word) {
            line_type(*word++);
        }
    } else if (prompt == PROMPT_CHOOSE) {
        line_type(label);
    } else {
        session_spell_cell((uint8_t)(label - '1'), line_type);
    }
    return true;
}
