// The settings by name, in the words that `set` takes and the state report gives.
#pragma once

#include <stdint.h>

#include "../core/flash.h"

typedef enum { SETTING_LEVEL, SETTING_RULES, SETTING_FIRST, SETTING_LEDS, SETTING_COUNT } Setting;

// One value of one setting.
typedef const FLASH struct ChoiceSpec {
    Setting setting;
    uint8_t value;
    const FLASH char *word;
} *Choice;

const FLASH char *settings_name(Setting setting);
const FLASH char *settings_word(Setting setting, uint8_t value);
uint8_t settings_get(Setting setting);
// Saves it.
void settings_put(Setting setting, uint8_t value);

// Reads a text such as "level easy". NULL if it names no setting and value.
Choice settings_parse(const char *text);
// Prints them all on one line, without its end: "level easy|medium|unbeatable, rules ...".
void settings_print_choices(void);
