// Puts one of the Arduino core's real bootloaders on the virtual Uno, and nothing else.
#include "bootloader.h"

#include "../../sim/image.h"
#include "../support/check.h"
#include "../support/shell.h"

#define FOLDER "/usr/share/arduino/hardware/arduino/avr/bootloaders/"

// Optiboot is compiled here, as its own Makefile does it. Debian 13's ready-made hex is of no use:
// it was built for an ATmega8 by mistake.
static const struct {
    const char *making;
    avr_flashaddr_t start;
} BOOTLOADERS[] = {
    [BOOTLOADER_OPTIBOOT] =
        {FOR_AVR
         "avr-gcc -w -std=gnu99 -mmcu=atmega328p -Os -fno-inline-small-functions -fno-split-wide-types"
         " -DF_CPU=16000000L -DLED_START_FLASHES=3 -DBAUD_RATE=115200 -nostartfiles -nostdlib"
         " -Wl,--section-start=.text=0x7e00,--section-start=.version=0x8ffe,--relax"
         " -Wl,--defsym=__TEXT_REGION_LENGTH__=0x10000 " FOLDER "optiboot/optiboot.c -o $T/boot.elf"
         " && avr-objcopy -O ihex -j .text $T/boot.elf $T/boot.hex",
         0x7E00},
    [BOOTLOADER_OLD_NANO] = {"cp " FOLDER "atmega/ATmegaBOOT_168_atmega328.hex $T/boot.hex",
                             0x7800},
};

// Today's compilers make Optiboot a little too long for the end of the flash, so the chip gets
// more.
void bootloader_install(Uno *uno, Bootloader which) {
    avr_t *avr = uno->chip.avr;
    avr->flashend = 0xFFFF;
    avr->reset_pc = BOOTLOADERS[which].start;
    memset(avr->flash, 0xFF, avr->flashend + 1);
    expect_success(BOOTLOADERS[which].making);
    assert_null(image_load(shell_scratch("boot.hex"), avr->flash, avr->flashend + 1));
}
