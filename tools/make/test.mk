# Tests and measures. A test is a log under build/, so `make -j` runs tests side by side.

TEST_LIBS := -lcmocka -ljansson
SUPPORT := $(filter-out %/main.c,$(wildcard tests/support/*.c))
FAKE := $(FIRMWARE) $(filter-out %/rig.c,$(wildcard tests/fake/*.c))
IMAGE_RIG := $(call objects,native,$(CORE) $(UNO) $(SUPPORT) \
	$(filter-out tests/image/test_%,$(wildcard tests/image/*.c)))
programs = $(patsubst %.c,build/$(1)/%,$(wildcard $(2:%=tests/%/test_*.c)))

# tests/play runs twice: over the fake HAL, and on the image. $(HOST) is `host` or `coverage`.
HOST := host
HOST_TESTS := $(call programs,$(HOST),host play)
IMAGE_TESTS := $(call programs,native,image play)
RELEASE_TESTS := $(call programs,native,release)

$(HOST_TESTS): %: %.o $(call objects,$(HOST),$(FAKE) $(SUPPORT) tests/fake/rig.c tests/support/main.c)
	$(call link,$(HOST)) $(TEST_LIBS) -lm

build/$(HOST)/tests/host/test_main: build/$(HOST)/firmware/main.o
build/$(HOST)/firmware/main.o: RENAMES := -Dmain=firmware_main

$(IMAGE_TESTS) $(RELEASE_TESTS): %: %.o $(IMAGE_RIG) build/native/tests/support/main.o
	$(call link,native) $(SIM_LIBS) $(TEST_LIBS) -lutil

$(RELEASE_TESTS): build/native/tests/release/arduino.o
build/native/tests/release/dtr_board.o build/native/tests/release/arduino.o \
	$(IMAGE_TESTS:=.o) $(RELEASE_TESTS:=.o) $(IMAGE_RIG): | need-cmocka
build/native/tests/release/test_bootloader: build/native/tests/release/bootloader.o
ON_DTR_BOARD := build/native/tests/release/test_proving build/native/tests/release/test_bot
$(ON_DTR_BOARD): build/native/tests/release/dtr_board.o
$(ON_DTR_BOARD) build/native/tests/release/test_bootloader: build/native/sim/program/port.o
TIMER_PROGRAMS := $(call objects,native,$(filter-out %/sample.c,$(wildcard tests/timers/*.c)))
build/native/tests/image/test_timer_programs: $(TIMER_PROGRAMS)
build/native/tests/image/test_panel_mode: build/native/sim/program/keyboard.o
build/native/tests/image/test_panel_view: build/native/sim/program/panel_view.o
build/native/tests/image/test_panel_view: SIM_LIBS += -lncursesw

# Programs on the core alone, which tests/host/test_programs.c runs.
TABLE_MAKERS := $(patsubst %.c,build/$(HOST)/%,$(wildcard tools/make_*_table.c))

# Without the solvers, which cannot be built until their tables are.
$(TABLE_MAKERS): %: %.o $(call objects,$(HOST),firmware/core/position.c firmware/core/recent_moves.c)
	$(call link,$(HOST))

build/$(HOST)/tests/host/test_programs.log: $(TABLE_MAKERS)
build/$(HOST)/tests/host/test_drawings.log: $(DRAWN)
# Small images other than the game, for the virtual Uno to run.
OTHER_IMAGES := $(patsubst tests/sketches/avr/%.c,build/avr/%.elf,$(wildcard tests/sketches/avr/*.c))
$(OTHER_IMAGES): build/avr/%.elf: build/avr/tests/sketches/avr/%.o
	$(call link,avr)

$(IMAGE_TESTS:=.log): $(HEX) $(SIM) $(OTHER_IMAGES)
BOOTLOADER_TESTS := build/native/tests/release/test_bootloader
$(BOOTLOADER_TESTS).log: $(HEX)
$(filter-out $(BOOTLOADER_TESTS).log,$(RELEASE_TESTS:=.log)): $(SIM) $(DEBUG_ELF) dist \
	build/native/tests/play/test_transcripts | need-release-tools

$(HOST_TESTS:=.log) $(IMAGE_TESTS:=.log) $(RELEASE_TESTS:=.log): %.log: % always
	@PROGRAMS=build/$(HOST) tools/tests.sh run $<

# Every core unless -j is given, and two jobs more for the two programs that mostly wait for a terminal.
SIDE_BY_SIDE = $(if $(filter -j%,$(MAKEFLAGS)),,-j$$(($$(nproc) + 2)))
# The long programs start first, so that no core is left idle at the end.
LONGEST := $(patsubst %,build/native/tests/%,image/test_live image/test_panel_mode play/test_rest \
	image/test_sleep image/test_unbeatable image/test_headless play/test_lines play/test_storage image/test_chip) \
	build/$(HOST)/tests/host/test_power
# Only from the command line: a T in the environment is somebody else's.
export TEST_PATTERN := $(if $(filter command line,$(origin T)),$(value T))
run_tests = $(MAKE) $(SIDE_BY_SIDE) $(1:=.log) && tools/tests.sh total $(addsuffix .log,$(sort $(1)))

# Other goals of the same command finish first, since two makes must not build one file at once.
test test-host test-image test-release test-bootloaders: | $(filter all,$(MAKECMDGOALS))

test: | $(SETUP) ## run the host tests and the image tests; T=undo runs those with undo in their name
	@+if $(MAKE) -s need-avr need-sim 2>/dev/null; then \
		$(call run_tests,$(LONGEST) $(filter-out $(LONGEST),$(IMAGE_TESTS) $(HOST_TESTS))); \
	else \
		echo "SKIPPED the image tests: the AVR tools or simavr are missing; run 'make setup'" >&2; \
		$(call run_tests,$(HOST_TESTS)) && [ -z "$(CI)" ]; \
	fi

test-long: test ## the same, with the image's random runs at full length
ifneq ($(filter test-long,$(MAKECMDGOALS)),)
export TEST_LONG := yes
endif

test-host: | $(SETUP) ## run only the host tests, which need no AVR tools
	@+$(call run_tests,$(HOST_TESTS))
test-image: | $(SETUP)
	@+$(call run_tests,$(IMAGE_TESTS))
test-release: | $(SETUP) ## prove the build, flash, debug, dist, install and sketches
	@+$(call run_tests,$(RELEASE_TESTS))
test-bootloaders: | $(SETUP)
	@+$(call run_tests,$(BOOTLOADER_TESTS))

test-recipes: | need-avr need-sim need-cmocka ## follow each recipe of docs/extending.md in a copy, and test it
	@$(call need,git,$@)
	@tests/recipes/follow.sh $(SHIPPED)

PROVE := build/native/tests/board/prove
$(PROVE): $(call objects,native,$(UNO) $(wildcard tests/board/*.c))
	$(call link,native) $(SIM_LIBS) -ljansson

test-board: $(PROVE) $(HEX) ## prove a real Uno against the virtual one (PORT= chooses among several)
	@port=$$(tools/find-port.sh) && exec $(PROVE) "$$port" $(HEX)

build/native/mock_dtr.so: tests/release/mock_dtr.c build/native/recipe
	$(call say,cc)$(CC_native) -shared -fPIC $< -o $@

$(RELEASE_TESTS:=.log): $(PROVE) $(OTHER_IMAGES) build/native/mock_dtr.so
$(RELEASE_TESTS:=.log): export TEST_SECONDS ?= 900

need-release-tools: | $(SETUP)
	@$(call need_all,arduino-builder avr-gdb simavr unzip git python3 clang,test-release)

table: $(TABLE_MAKERS) ## write the solvers' tables afresh
	@for maker in $^; do $$maker >firmware/core/$${maker##*/make_}.h || exit; done

coverage: | need-cc ## fail unless the host tests run every line of firmware/
	@$(call need,gcovr,$@)
	@rm -rf build/coverage
	@$(MAKE) test-host HOST=coverage
	@gcovr --filter firmware/ --fail-under-line 100 build/coverage

build/fuzz/fuzzer: $(call objects,fuzz,$(FAKE) $(wildcard tests/support/reference*.c tests/fuzz/*.c) \
	tests/support/stored.c)
	$(call link,fuzz)

need-clang: | $(SETUP)
	@$(call need,clang,fuzz)

FUZZ_LIMIT = $(if $(FUZZ_SECONDS),-max_total_time=$(FUZZ_SECONDS),-seed=1 -runs=10000)
fuzz: build/fuzz/fuzzer ## fuzz the firmware: a short seeded run, or for FUZZ_SECONDS=
	@$< $(FUZZ_LIMIT) -max_len=600 -len_control=0 -timeout=20 -artifact_prefix=build/fuzz/

BENCH := build/native/tests/bench/bench
$(BENCH): $(call objects,native,$(wildcard tests/bench/*.c)) $(IMAGE_RIG)
	$(call link,native) $(SIM_LIBS) $(TEST_LIBS) -lutil

build/avr/searches.elf: $(call objects,avr,$(wildcard tests/bench/avr/*.c) firmware/core/board.c)
	$(call link,avr) -Wl,-u,alpha_beta_choose,-u,deepening_choose

bench: $(BENCH) build/avr/searches.elf $(ELF) $(SIM) ## measure the image; fails over budget
	@$(BENCH)
