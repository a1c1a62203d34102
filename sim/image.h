// Reads an ELF or Intel hex image into flash.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Returns NULL, or why the file is no image that fits.
const char *image_load(const char *path, uint8_t *flash, size_t flash_size);
