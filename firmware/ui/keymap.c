// What each key stands for at each prompt.
#include "keymap.h"

#include "../core/flash.h"
#include "line.h"
#include "session.h"

#define ANY_CELL '?' // each of the keys 1 to 9

typedef struct {
    Prompt prompt; // PROMPT_MOVE stands for every prompt that wants a move
    char label;
    char word[sizeof "menu"];
} Meaning;

// clang-format off
static const FLASH Meaning MEANINGS[] = {
    {PROMPT_CHOOSE, ANY_CELL, ""}, // types its digit
    {PROMPT_MARK,   '1',      "x"},
    {PROMPT_MARK,   '2',      "o"},
    {PROMPT_MARK,   '#',      "menu"},
    {PROMPT_MOVE,   ANY_CELL, ""}, // types its cell
    {PROMPT_MOVE,   '*',      "undo"},
    {PROMPT_MOVE,   '0',      "hint"},
    {PROMPT_MOVE,   '#',      "menu"},
    {PROMPT_AGAIN,  ANY_CELL, "y"},
    {PROMPT_AGAIN,  '#',      "n"},
};
// clang-format on

static void type(const FLASH Meaning *meaning, char label) {
    line_erase();
    if (meaning->prompt == PROMPT_CHOOSE) {
        line_type(label);
    } else if (meaning->word[0] == '\0') {
        session_spell_cell((uint8_t)(label - '1'), line_type);
    }
    for (const FLASH char *letter = &meaning->word[0]; *letter; letter++) {
        line_type(*letter);
    }
}

bool keymap_type(Prompt prompt, char label) {
    if (prompt_wants_move(prompt)) {
        prompt = PROMPT_MOVE;
    }
    const FLASH Meaning *const end = MEANINGS + sizeof MEANINGS / sizeof *MEANINGS;
    for (const FLASH Meaning *meaning = MEANINGS; meaning != end; meaning++) {
        const bool is_this_key =
            meaning->label == ANY_CELL ? label >= '1' && label <= '9' : label == meaning->label;
        if (meaning->prompt == prompt && is_this_key) {
            type(meaning, label);
            return true;
        }
    }
    return false;
}
