// The settings by name, in the words that `set` takes and the state report gives.
#include "settings.h"

#include "../io/parse.h"
#include "../io/print.h"
#include "../session/session.h"

static const FLASH char *const FLASH NAMES[SETTING_COUNT] = {
    [SETTING_LEVEL] = TABLE_TEXT("level"),
    [SETTING_RULES] = TABLE_TEXT("rules"),
    [SETTING_FIRST] = TABLE_TEXT("first"),
    [SETTING_LEDS] = TABLE_TEXT("leds"),
};

// The first word for a value is the one that is printed. Later ones are only read.
static const FLASH struct ChoiceSpec CHOICES[] = {
    {SETTING_LEVEL, OPPONENT_EASY, TABLE_TEXT("easy")},
    {SETTING_LEVEL, OPPONENT_MEDIUM, TABLE_TEXT("medium")},
    {SETTING_LEVEL, OPPONENT_UNBEATABLE, TABLE_TEXT("unbeatable")},
    {SETTING_LEVEL, OPPONENT_UNBEATABLE, TABLE_TEXT("perfect")},
    {SETTING_RULES, RULES_CLASSIC, TABLE_TEXT("classic")},
    {SETTING_RULES, RULES_VANISHING, TABLE_TEXT("vanishing")},
    {SETTING_FIRST, false, TABLE_TEXT("you")},
    {SETTING_FIRST, true, TABLE_TEXT("computer")},
    {SETTING_LEDS, true, TABLE_TEXT("one")},
    {SETTING_LEDS, true, TABLE_TEXT("one-colour")},
    {SETTING_LEDS, true, TABLE_TEXT("one-color")},
    {SETTING_LEDS, false, TABLE_TEXT("two")},
    {SETTING_LEDS, false, TABLE_TEXT("two-colour")},
    {SETTING_LEDS, false, TABLE_TEXT("two-color")},
};
enum { CHOICE_COUNT = sizeof CHOICES / sizeof *CHOICES };

uint8_t settings_get(Setting setting) {
    const Settings *settings = session_settings();
    const uint8_t values[SETTING_COUNT] = {
        [SETTING_LEVEL] = (uint8_t)settings->level,
        [SETTING_RULES] = (uint8_t)settings->rules,
        [SETTING_FIRST] = settings->computer_first,
        [SETTING_LEDS] = settings->one_colour,
    };
    return values[setting];
}

void settings_put(Setting setting, uint8_t value) {
    Settings settings = *session_settings();
    if (setting == SETTING_LEVEL) {
        settings.level = (Opponent)value;
    } else if (setting == SETTING_RULES) {
        settings.rules = (Rules)value;
    } else if (setting == SETTING_FIRST) {
        settings.computer_first = value;
    } else if (setting == SETTING_LEDS) {
        settings.one_colour = value;
    }
    session_change_settings(&settings);
}

const FLASH char *settings_name(Setting setting) {
    return NAMES[setting];
}

const FLASH char *settings_word(Setting setting, uint8_t value) {
    Choice choice = CHOICES;
    while (choice->setting != setting || choice->value != value) {
        choice++;
    }
    return choice->word;
}

Choice settings_parse(const char *text) {
    for (uint8_t index = 0; index < CHOICE_COUNT; index++) {
        const char *word = parse_words(text, NAMES[CHOICES[index].setting]);
        if (word && parse_is_exactly(word, CHOICES[index].word)) {
            return &CHOICES[index];
        }
    }
    return (Choice)0;
}

void settings_print_choices(void) {
    for (uint8_t index = 0; index < CHOICE_COUNT; index++) {
        Choice choice = &CHOICES[index];
        if (index == 0 || choice->setting != CHOICES[index - 1].setting) {
            print_text(index == 0 ? TEXT("") : TEXT(", "));
            print_text(NAMES[choice->setting]);
            print_char(' ');
            print_text(choice->word);
        } else if (choice->value != CHOICES[index - 1].value) {
            print_char('|');
            print_text(choice->word);
        }
    }
}
