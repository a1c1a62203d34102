// How fast the headless simulator plays a script on this machine.
#pragma once

#include <stdint.h>

typedef struct {
    double seconds, times_real_time;
    long peak_kib;
} Speed;

Speed speed_of_games(uint32_t games);
