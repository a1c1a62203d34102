// The dialogue of the game for two players.
#pragma once

#include "prompt.h"

Prompt two_players_start(void);
Prompt two_players_resume(void);
// Forgets a row that waits for its column. Any other prompt comes back as it is.
Prompt two_players_drop_row(Prompt prompt);
