// Times single functions of an image by calling them on the simulated chip.
#pragma once

#include <stdint.h>

// Cycles, over all positions. Each answer is also checked against the host's core.
uint64_t calls_slowest_move(void);
uint64_t calls_slowest_hint(void);
uint64_t calls_alpha_beta(void);
