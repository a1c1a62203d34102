// Uses the rules core from C++. Only the centre holds the draw after a corner.
extern "C" {
#include "src/hint.h"
#include "src/opponent.h"
#include "src/random.h"
}

void setup() {
    const GameSetup perfect = {1, OPPONENT_UNBEATABLE, MARK_X, false};
    Game game;
    Board outcomes;
    game_start(&game, &perfect);
    game_play(&game, 0);
    Serial.begin(9600);
    Serial.print(hint_work_out(&game, &outcomes));
    Serial.print(' ');
    Serial.println(opponent_choose(&game));
}

void loop() {
}
