// Keeps constants in the chip's flash instead of its RAM; means nothing on the host.
#pragma once

#ifdef __AVR__
#define FLASH __flash
#define TEXT(literal)                                                                              \
    (__extension__({                                                                               \
        static const FLASH char in_flash[] = literal;                                              \
        &in_flash[0];                                                                              \
    }))
#else
#define FLASH
#define TEXT(literal) (literal)
#endif
