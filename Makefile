# Builds, runs, tests and packs the firmware and the virtual Uno. `make help` lists the goals.

VERSION := $(shell sed -n 's/^.define VERSION "\(.*\)"/\1/p' firmware/version.h)
PREFIX ?= /usr/local
UPLOAD_BAUD ?= 115200

.DELETE_ON_ERROR:
.SECONDARY:
MAKEFLAGS += --no-print-directory

ELF := build/tictactoe.elf
HEX := build/tictactoe.hex
SIM := build/uno-sim

all: $(HEX) $(SIM) ## build the image and the virtual Uno, and print the sizes
	@avr-size $(ELF) | awk 'NR == 2 { print "flash", $$1 + $$2, "B, static RAM", $$2 + $$3, "B" }'

help: ## list these goals
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-13s %s\n", $$1, $$2 }' Makefile

clean: ## remove everything that was built
	rm -rf build

# ---- Tools. Only `setup` installs; `make setup lint` also installs what `lint` needs. ------------

PACKAGES := gcc libc6-dev gcc-avr binutils-avr avr-libc avrdude picocom zip \
	libsimavr-dev libelf-dev libncurses-dev libcmocka-dev
PACKAGES_format := clang-format
PACKAGES_lint := clang-format clang-tidy shellcheck
PACKAGES_fuzz := clang libclang-rt-dev
PACKAGES_test-release := arduino-builder arduino-core-avr git unzip

setup: ## install the missing Debian packages
	@hal/tools/setup.sh $(sort $(PACKAGES) $(foreach goal,$(MAKECMDGOALS),$(PACKAGES_$(goal))))

# Whatever needs a tool waits for one of these checks, and they wait for `setup` if it was asked for.
SETUP := $(filter setup,$(MAKECMDGOALS))
missing = { echo "$(1) is missing: run 'make $(strip setup $(2))'" >&2; false; }
need = command -v $(firstword $(1)) >/dev/null || $(call missing,$(1),$(2))
need_header = $(1) $(CPPFLAGS) -E -include $(2) -xc /dev/null >/dev/null 2>&1 || $(call missing,$(3))

need-avr: | $(SETUP)
	@$(call need_header,avr-gcc -mmcu=atmega328p,avr/io.h,avr-gcc or avr-libc)
need-cc: | $(SETUP)
	@$(call need,$(CC))
need-sim: | need-cc
	@$(call need_header,$(CC),simavr/sim_avr.h,simavr)
	@$(call need_header,$(CC),libelf.h,libelf)
	@$(call need_header,$(CC),curses.h,ncurses)
need-cmocka: | need-cc
	@$(call need_header,$(CC),cmocka.h,cmocka)

# ---- Compiling -----------------------------------------------------------------------------------

CORE := $(sort $(wildcard firmware/core/*.c))
FIRMWARE := $(CORE) $(sort $(wildcard firmware/store/*.c firmware/ui/*.c))
HAL := $(sort $(wildcard hal/avr/*.c))
UNO := $(wildcard sim/*.c)

# Newer compilers bring new warnings, so only CI makes them errors.
WARNINGS := -Wall -Wextra -Wconversion -Wshadow $(if $(CI),-Werror)
AVR_CHIP := -mmcu=atmega328p -DF_CPU=16000000UL -std=gnu11
# Without these, a RAM pointer passes for a flash pointer and a switch may put a table in RAM.
AVR_SAFETY := -Werror=addr-space-convert -fno-tree-switch-conversion
# Each of these makes the image smaller.
AVR_SMALL := -Os -flto -mrelax -mcall-prologues -fshort-enums -fno-inline-small-functions \
	-fno-move-loop-invariants -fno-tree-dominator-opts -fno-reorder-functions
AVR_FLAGS := $(AVR_CHIP) $(WARNINGS) $(AVR_SAFETY) $(AVR_SMALL)
NATIVE_FLAGS := -std=gnu11 -D_GNU_SOURCE $(WARNINGS) -g $(CPPFLAGS)
CFLAGS ?= -O2
SIM_LIBS := -lsimavr -lelf

# The host tests are built in $(HOST) with $(CHECKS); `coverage` and `fuzz` change both.
HOST := build/host
CHECKS := -O1 -fsanitize=address,undefined -fno-sanitize-recover=all

avr_objects = $(patsubst %.c,build/avr/%.o,$(1))
native_objects = $(patsubst %.c,build/native/%.o,$(1))
host_objects = $(patsubst %.c,$(HOST)/%.o,$(1))

build/avr/%.o: %.c Makefile | need-avr
	@mkdir -p $(@D)
	avr-gcc $(AVR_FLAGS) -MMD -MP -c $< -o $@

build/native/%.o: %.c Makefile | need-sim
	@mkdir -p $(@D)
	$(CC) $(NATIVE_FLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

$(HOST)/%.o: %.c Makefile | need-cmocka
	@mkdir -p $(@D)
	$(CC) $(NATIVE_FLAGS) $(CHECKS) -MMD -MP -c $< -o $@

-include $(wildcard build/*/*/*.d build/*/*/*/*.d build/*/*/*/*/*.d)

# Two functions are kept whole, so that `make bench` can time them in this very image.
$(ELF): $(call avr_objects,firmware/main.c $(FIRMWARE) $(HAL))
	avr-gcc $(AVR_FLAGS) -Wl,--gc-sections,-u,opponent_choose,-u,hint_work_out $^ -o $@

$(HEX): $(ELF)
	avr-objcopy -O ihex -j .text -j .data $< $@

$(SIM): $(call native_objects,$(UNO) $(wildcard sim/program/*.c))
	$(CC) $(LDFLAGS) $^ $(SIM_LIBS) -lncursesw -lutil -o $@

# ---- Playing -------------------------------------------------------------------------------------

run: $(ELF) $(SIM) ## play in this terminal, or play a script from standard input
	@$(SIM) $(SIM_FLAGS) $(ELF)

panel: $(ELF) $(SIM) ## try the handheld: LEDs and keypad in this terminal
	@$(SIM) --panel $(SIM_FLAGS) $(ELF)

flash: $(HEX) ## put the image on an Uno (PORT= chooses among several)
	@$(call need,avrdude)
	@port=$$(hal/tools/find-port.sh) && \
	avrdude -p atmega328p -c arduino -P "$$port" -b $(UPLOAD_BAUD) -D -U flash:w:$(HEX):i

monitor: | $(SETUP) ## play on a real Uno (Ctrl-A Ctrl-X leaves)
	@$(call need,picocom)
	@port=$$(hal/tools/find-port.sh) && picocom -b 9600 "$$port"

# ---- Testing. tests/play runs twice: over the fake HAL, and on the image. ------------------------

SUPPORT := $(wildcard tests/support/*.c)
FAKE := $(FIRMWARE) tests/fake/fake_hal.c
HOST_TESTS := $(patsubst %.c,$(HOST)/%,$(wildcard tests/host/test_*.c tests/play/test_*.c))
IMAGE_TESTS := $(patsubst %.c,build/native/%,$(wildcard tests/play/test_*.c tests/image/test_*.c))
RELEASE_TESTS := $(patsubst %.c,build/native/%,$(wildcard tests/release/test_*.c))
IMAGE_RIG := $(call native_objects,$(CORE) $(UNO) $(SUPPORT) tests/image/rig.c tests/image/shell.c)
run_each = failed=; for test in $(1); do echo "== $$test"; $$test || failed="$$failed $$test"; done; \
	[ -z "$$failed" ] || { echo "FAILED:$$failed" >&2; false; }

$(HOST_TESTS): %: %.o $(call host_objects,$(FAKE) $(SUPPORT) tests/fake/rig.c)
	$(CC) $(CHECKS) $(LDFLAGS) $^ -lcmocka -o $@

$(HOST)/tests/host/test_main: $(HOST)/firmware/main.o
$(HOST)/firmware/main.o: NATIVE_FLAGS += -Dmain=firmware_main

$(IMAGE_TESTS) $(RELEASE_TESTS): %: %.o $(IMAGE_RIG)
	$(CC) $(LDFLAGS) $^ $(SIM_LIBS) -lcmocka -lutil -o $@

$(IMAGE_TESTS:=.o) $(RELEASE_TESTS:=.o) $(IMAGE_RIG): | need-cmocka
build/native/tests/release/test_bootloader: build/native/sim/program/port.o

TABLE_MAKER := $(HOST)/tests/tools/make_solver_table
$(TABLE_MAKER): %: %.o $(call host_objects,firmware/core/position.c)
	$(CC) $(CHECKS) $(LDFLAGS) $^ -o $@

# The example is compiled as it stands in the manual, with nothing but the core.
EXAMPLE := $(HOST)/example
$(EXAMPLE): docs/core.md $(call host_objects,$(CORE))
	sed -n '/^```c$$/,/^```$$/{/^```/!p;}' $< >$@.c
	$(CC) $(NATIVE_FLAGS) $(CHECKS) -Ifirmware/core $@.c $(filter %.o,$^) -o $@

test: test-host ## run the host tests, then the image tests
	@if $(MAKE) -s need-avr need-sim 2>/dev/null; then $(MAKE) test-image; else \
		echo "SKIPPED the image tests: the AVR tools or simavr are missing; run 'make setup'" >&2; \
		[ -z "$(CI)" ]; fi

test-host: $(HOST_TESTS) $(TABLE_MAKER) $(EXAMPLE) ## run only the host tests, which need no AVR tools
	@$(call run_each,$(HOST_TESTS))
	$(TABLE_MAKER) | diff firmware/core/solver_table.h -
	$(EXAMPLE) >$(EXAMPLE).txt
	sed -n '/^```text$$/,/^```$$/{/^```/!p;}' docs/core.md | diff - $(EXAMPLE).txt

test-image: $(IMAGE_TESTS) $(HEX) $(SIM)
	@$(call run_each,$(IMAGE_TESTS))

table: $(TABLE_MAKER) ## write the solver's table afresh
	$< >firmware/core/solver_table.h

# ---- Further proof, which CI also runs -----------------------------------------------------------

test-release: build/native/tests/play/test_transcripts
test-release: $(RELEASE_TESTS) $(SIM) dist ## prove flash, dist and install
	@$(call need,arduino-builder,$@) && $(call need,unzip,$@) && $(call need,git,$@)
	@$(call run_each,$(RELEASE_TESTS))

coverage: | need-cc ## fail unless the host tests run every line of firmware/
	rm -rf build/coverage
	@$(MAKE) test-host HOST=build/coverage CHECKS=--coverage
	@gcov --stdout $(patsubst %.c,build/coverage/%.o,firmware/main.c $(FIRMWARE)) | \
		tests/tools/check-coverage.sh

$(HOST)/fuzzer: $(call host_objects,$(FAKE) tests/support/reference.c tests/fuzz/fuzz_firmware.c)
	$(CC) $(CHECKS) $(LDFLAGS) $^ -o $@

FUZZ_LIMIT = $(if $(FUZZ_SECONDS),-max_total_time=$(FUZZ_SECONDS),-seed=1 -runs=10000)
fuzz: | $(SETUP) ## fuzz the firmware: a short seeded run, or for FUZZ_SECONDS=
	@$(call need,clang,$@)
	@$(MAKE) build/fuzz/fuzzer HOST=build/fuzz CC=clang CHECKS='$(CHECKS) -fsanitize=fuzzer'
	build/fuzz/fuzzer $(FUZZ_LIMIT) -max_len=600 -len_control=0 -timeout=20 -artifact_prefix=build/fuzz/

BENCH := build/native/tests/bench/bench
BASELINE := build/avr/alpha_beta.elf
$(BENCH): $(call native_objects,$(wildcard tests/bench/*.c)) $(IMAGE_RIG)
	$(CC) $(LDFLAGS) $^ $(SIM_LIBS) -lcmocka -o $@

$(BASELINE): $(call avr_objects,tests/bench/avr/alpha_beta.c firmware/core/board.c)
	avr-gcc $(AVR_FLAGS) -Wl,--gc-sections,-u,alpha_beta_choose $^ -o $@

bench: $(BENCH) $(BASELINE) $(ELF) $(SIM) ## measure the image; fails over budget
	@$(BENCH)

# ---- Lint ----------------------------------------------------------------------------------------

C_FILES = $(sort $(shell find firmware hal sim tests -name '*.[ch]'))
AVR_ONLY := $(HAL) $(wildcard tests/bench/avr/*.c)
NATIVE_C = $(filter-out %.h $(AVR_ONLY),$(C_FILES))
tidy = printf '%s\n' $(1) | xargs -P 4 -I @ clang-tidy --quiet @ -- $(2) -fno-caret-diagnostics

format: | $(SETUP) ## lay out the C files
	@$(call need,clang-format,$@)
	@clang-format -i $(C_FILES)

lint: | need-avr need-sim need-cmocka ## check layout, includes, warnings, clang-tidy and shellcheck
	@$(call need,clang-format,$@) && $(call need,clang-tidy,$@) && $(call need,shellcheck,$@)
	@clang-format --dry-run -Werror $(C_FILES)
	@tests/tools/check-includes.sh $(C_FILES)
	@avr-gcc $(AVR_FLAGS) -Werror -fsyntax-only firmware/main.c $(FIRMWARE) $(AVR_ONLY)
	@$(CC) $(NATIVE_FLAGS) -Werror -fsyntax-only $(NATIVE_C)
	@$(call tidy,$(NATIVE_C),$(NATIVE_FLAGS))
	@$(call tidy,$(AVR_ONLY),--target=avr $(AVR_CHIP) -isystem /usr/lib/avr/include)
	@shellcheck .ci/run $$(find hal sim tests -name '*.sh')
	@echo "The lint found nothing."

# ---- Shipping ------------------------------------------------------------------------------------

NAME := tictactoe-$(VERSION)
SKETCH := build/sketch/tictactoe
SHIPPED := Makefile README.md board.md docs firmware hal sim tests .ci .clang-format .clang-tidy \
	.gitattributes .gitignore

dist: $(HEX) ## write the hex, a sketch for the Arduino IDE and the sources to build/dist
	@$(call need,zip)
	rm -rf build/dist build/sketch
	mkdir -p build/dist $(SKETCH)/src/hal/avr
	cp $(HEX) build/dist/$(NAME).hex
	cp -R firmware $(SKETCH)/src
	cp hal/*.h $(SKETCH)/src/hal
	cp hal/avr/* $(SKETCH)/src/hal/avr
	cp hal/tools/tictactoe.ino $(SKETCH)
	cd build/sketch && zip -qr ../dist/$(NAME)-sketch.zip tictactoe
	tar -czf build/dist/$(NAME).tar.gz --owner=0 --group=0 --transform 's,^,$(NAME)/,' $(SHIPPED)
	cd build/dist && sha256sum $(NAME)* >SHA256SUMS

# Not every shell expands the tilde in PREFIX=~/.local.
ROOT = $(DESTDIR)$(PREFIX:~/%=$(HOME)/%)

install: $(HEX) $(SIM) ## install uno-sim, the image and the command tictactoe (PREFIX=, DESTDIR=)
	install -D $(SIM) "$(ROOT)/bin/uno-sim"
	install -D sim/program/tictactoe.sh "$(ROOT)/bin/tictactoe"
	install -D -m 644 $(HEX) "$(ROOT)/share/tictactoe/tictactoe.hex"

uninstall: ## remove them again
	rm -f "$(ROOT)/bin/uno-sim" "$(ROOT)/bin/tictactoe" "$(ROOT)/share/tictactoe/tictactoe.hex"
	[ ! -d "$(ROOT)/share/tictactoe" ] || rmdir "$(ROOT)/share/tictactoe"

.PHONY: $(shell sed -n 's/^\([a-z-]*\):.*/\1/p' Makefile)
