// The question "Play again?", which two players and a series share.
#include "again.h"

#include "../io/parse.h"
#include "../io/print.h"

void again_ask(void) {
    print_text(TEXT("Play again? [y/N] "));
}

bool again_is_yes(const char *line) {
    return parse_one_character(line) == 'y' || parse_is_exactly(line, TEXT("yes"));
}
