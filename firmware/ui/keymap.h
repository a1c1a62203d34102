// What each key stands for at each prompt.
#pragma once

#include "prompt.h"

// Types the key's text in place of the line so far. False if the key means nothing here.
bool keymap_type(Prompt prompt, char label);
