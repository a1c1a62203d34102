// Each row of the tables of commands and settings. A failure names the row, and what to change.
#include <ctype.h>

#include "../../firmware/screens/commands.h"
#include "../../firmware/screens/settings.h"
#include "../support/talk.h"

#define LETTERS_AND_DIGITS "abcdefghijklmnopqrstuvwxyz0123456789-"

#define require(condition, ...)                                                                    \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fail_msg(__VA_ARGS__);                                                                 \
        }                                                                                          \
    } while (0)

#define FOR_EACH_SETTING(row)                                                                      \
    for (const SettingRow *(row) = settings_at(0); (row) < settings_at(0) + SETTING_COUNT; (row)++)

// What is typed is put in lower case before it is compared.
static bool can_be_typed(const char *text, const char *characters) {
    const size_t length = strlen(text);
    return length > 0 && strspn(text, characters) == length && text[0] != ' ' &&
           text[length - 1] != ' ' && !strstr(text, "  ");
}

TEST(each_command_can_be_typed_and_run) {
    Command command;
    for (uint8_t index = 0; (command = commands_at(index)) != NO_COMMAND; index++) {
        const char *name = command->name;
        require(can_be_typed(name, LETTERS_AND_DIGITS "_? "),
                "Write the command \"%s\" in lower-case letters and digits.", name);
        require(commands_find(name) == command, "The command \"%s\" is hidden by an earlier one.",
                name);
        require(command->run, "The command \"%s\" has no function.", name);
        const bool is_answer = strlen(name) == 1 || strcmp(name, "yes") == 0 ||
                               strspn(name, "0123456789 ") == strlen(name);
        require(!is_answer || *name == '?', "The command \"%s\" could hide an answer to a prompt.",
                name);
    }
}

TEST(each_setting_has_one_row_and_a_name_that_can_be_typed) {
    FOR_EACH_SETTING(row) {
        require(can_be_typed(row->name, LETTERS_AND_DIGITS "_"),
                "Write the setting \"%s\" as one word in lower case.", row->name);
        require(settings_name(row->setting) == row->name,
                "The setting \"%s\" needs a Setting of its own.", row->name);
    }
}

TEST(each_word_of_a_setting_can_be_typed_and_is_kept) {
    FOR_EACH_SETTING(row) {
        for (const SettingWord *word = row->words; *word->text; word++) {
            require(can_be_typed(word->text, LETTERS_AND_DIGITS "_"),
                    "Write \"%s\", of the setting \"%s\", as one word in lower case.", word->text,
                    row->name);
            new_board();
            type(formatted("set %s %s", row->name, word->text));
            require(session_setting(row->setting) == word->value,
                    "\"set %s %s\" is hidden by an earlier name or word.", row->name, word->text);
            reboot();
            require(session_setting(row->setting) == word->value,
                    "\"set %s %s\" is not kept: this setting has no room for the value %u.",
                    row->name, word->text, word->value);
        }
        require(row->setting == SETTING_LEVEL ||
                    (*settings_word(row->setting, false) && *settings_word(row->setting, true)),
                "The setting \"%s\" needs a word for false and one for true.", row->name);
    }
}

TEST(the_menu_lists_each_settings_key_and_toggles_it) {
    FOR_EACH_SETTING(row) {
        if (row->key == '\0') {
            continue;
        }
        const bool is_listed = count_in(new_board(), formatted("\n  %c  ", row->key)) == 1;
        type(formatted("%c", row->key));
        require(
            is_listed && session_setting(row->setting),
            "The key '%c' of the setting \"%s\" does not work. Choose a free lower-case letter.",
            row->key, row->name);
        require(count_in(row->label, "%") == 1 && !isalpha(strchr(row->label, '%')[1]),
                "The menu line of the setting \"%s\" needs one %%, with no letter after it.",
                row->name);
    }
}
