# Builds and runs the firmware and the virtual Uno. `make help` lists the goals.
# The other jobs are in tools/make/.

VERSION := $(shell sed -n 's/^.define VERSION "\(.*\)"/\1/p' firmware/version.h)
BAUD := $(shell sed -n 's/^.define SERIAL_BAUD //p' hal/baud.h)
# Tried in turn: an Uno's bootloader, then that of an old Nano or a 5 V Pro Mini.
UPLOAD_BAUD ?= 115200 57600
GDB_PORT ?= 1234
# What the bootloader of a Nano or a Pro Mini leaves. An Uno's leaves 32256 B.
override FLASH_SIZE := 30720

ELF := build/tictactoe.elf
HEX := build/tictactoe.hex
DEBUG_ELF := build/tictactoe-debug.elf
SIM := build/uno-sim

CORE := $(sort $(wildcard firmware/core/*.c))
FIRMWARE := $(sort $(wildcard firmware/*/*.c) $(filter-out %/main.c,$(wildcard firmware/*.c)))
HAL := $(sort $(wildcard hal/avr/*.c))
UNO := $(sort $(wildcard sim/*.c))

.DELETE_ON_ERROR:
MAKEFLAGS += --no-print-directory --no-builtin-rules

all: $(HEX) $(SIM) ## build the image and the virtual Uno, and print the sizes
	@avr-size $(ELF) | awk 'NR == 2 { printf "flash %d of $(FLASH_SIZE) B (%d%%), static RAM %d of 2048 B\n", \
		$$1 + $$2, ($$1 + $$2) * 100 / $(FLASH_SIZE), $$2 + $$3 }'

include tools/make/setup.mk tools/make/compile.mk

# Two functions are kept whole, so that `make bench` can time them in this very image.
$(ELF): $(call objects,avr,firmware/main.c $(FIRMWARE) $(HAL))
	$(call link,avr) -Wl,-u,opponent_choose,-u,hint_work_out

$(HEX): $(ELF)
	@rm -f $@
	@avr-size $< | awk 'NR == 2 && $$1 + $$2 > $(FLASH_SIZE) { print "The image takes", $$1 + $$2, "B of flash," \
		" but a Nano or a Pro Mini has $(FLASH_SIZE) B. It would overwrite the bootloader, so no hex is written."; exit 1 }' >&2
	$(call say,hex)avr-objcopy -O ihex -j .text -j .data $< $@

$(SIM): $(call objects,native,$(UNO) $(wildcard sim/program/*.c))
	$(call link,native) $(SIM_LIBS) -lncursesw -lutil

# The installed command's script, so that a person's game is kept in build/tictactoe/eeprom.
PLAY := TICTACTOE_FOLDER=build/tictactoe TICTACTOE_SIMULATOR=$(SIM) TICTACTOE_IMAGE=$(ELF) sim/program/tictactoe.sh

run: $(ELF) $(SIM) ## play in this terminal, or play a script from standard input
	@$(PLAY) $(SIM_FLAGS)

panel: $(ELF) $(SIM) ## try the handheld: LEDs and keypad in this terminal
	@$(PLAY) --panel $(SIM_FLAGS)

$(DEBUG_ELF): $(call objects,debug,firmware/main.c $(FIRMWARE) $(HAL))
	$(call link,debug)

debug: $(DEBUG_ELF) $(SIM) ## run a new board, and wait for avr-gdb (GDB_PORT=)
	@$(call need,avr-gdb,$@)
	@printf '%s\n' 'source tools/gdbinit' 'file $<' 'target remote 127.0.0.1:$(GDB_PORT)' 'tbreak main' continue >build/gdbinit
	@echo 'In another terminal, in this folder:  avr-gdb -q -x build/gdbinit' >&2
	@$(SIM) --gdb=$(GDB_PORT) $(SIM_FLAGS) $<

flash: $(HEX) ## put the image on an Uno (PORT= chooses among several)
	@$(call need,avrdude)
	@port=$$(tools/find-port.sh) && tools/flash.sh "$$port" $(HEX) $(UPLOAD_BAUD)

monitor: | $(SETUP) ## play on a real Uno (Ctrl-A Ctrl-X leaves)
	@$(call need,picocom)
	@port=$$(tools/find-port.sh) && picocom -b $(BAUD) "$$port"

# These three use one port. With -j too they run in this order, and a failure stops the later ones.
test-board: | $(filter flash,$(MAKECMDGOALS))
monitor: | $(filter flash test-board,$(MAKECMDGOALS))

include tools/make/guide.mk tools/make/test.mk tools/make/web.mk tools/make/lint.mk tools/make/ship.mk

clean: ## remove everything that was built, and the game that run and panel keep
	@rm -rf build

# Side by side, `clean` would delete what the other goals have just found up to date.
ifneq ($(filter clean,$(MAKECMDGOALS)),)
.NOTPARALLEL:
endif

MAKEFILES_HERE := $(filter-out %.d,$(MAKEFILE_LIST))

help: ## list these goals (V=1 shows a build's commands)
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-13s %s\n", $$1, $$2 }' $(MAKEFILES_HERE)

.PHONY: $(shell sed -n 's/^\([a-z-]*\):.*/\1/p' $(MAKEFILES_HERE))
