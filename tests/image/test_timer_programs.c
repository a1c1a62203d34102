// Random programs use the virtual Uno's timers, and find what plain ones would give.
#include "../timers/lockstep.h"
#include "rig.h"

enum { PROGRAMS = 400, STATEMENTS = 300, FIRST_VECTOR = 7, LAST_VECTOR = 16 };

TEST(random_programs_read_move_pins_and_are_interrupted_as_on_plain_timers) {
    for (uint32_t program = 0; program < rig_rounds_of(PROGRAMS); program++) {
        lockstep_begin();
        for (uint32_t count = 0; count < STATEMENTS; count++) {
            const Statement statement = program_next(lockstep_plain());
            lockstep_wait(statement.cycles_before);
            for (uint8_t index = 0; index < statement.count; index++) {
                lockstep_perform(statement.accesses[index]);
            }
        }
    }
    for (uint8_t vector = FIRST_VECTOR; vector <= LAST_VECTOR; vector++) {
        assert_true(lockstep_interrupts(vector) > 20);
    }
}
