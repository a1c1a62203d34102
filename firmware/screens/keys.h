// The line that each key stands for at each prompt.
#pragma once

#include "prompt.h"

// Enters that line, which then comes like a typed one. False if the key means nothing there.
bool keys_enter_line(PromptKind prompt, char label);
