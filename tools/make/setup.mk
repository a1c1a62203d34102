# Finds the tools. Only `setup` installs any; `make setup lint` also installs what `lint` needs.

PACKAGES := gcc libc6-dev gcc-avr binutils-avr avr-libc avrdude picocom zip \
	libsimavr-dev libelf-dev libncurses-dev libcmocka-dev libjansson-dev
PACKAGES_format := clang-format-19
PACKAGES_lint := clang-format-19 clang-tidy-19 shellcheck flake8 mypy
PACKAGES_coverage := gcovr
PACKAGES_fuzz := clang libclang-rt-dev
PACKAGES_test-release = $(PACKAGES_web) arduino-builder $(PACKAGES_debug) arduino-core-avr simavr git unzip \
	$(PACKAGES_fuzz) python3 python3-serial
PACKAGES_test-recipes := git
PACKAGES_test-bootloaders := arduino-core-avr
# Without the Python files of gdb, avr-gdb complains at every stop.
PACKAGES_debug := gdb-avr gdb
# A machine may have a Node.js of its own, beside which Debian's npm will not install.
unless_found = $(if $(shell command -v $(1)),,$(2))
# Under WSL the PATH may lead to Windows' npm, which cannot build here. It has npm.cmd beside it.
IS_WINDOWS_NPM = [ -e "$$(command -v npm).cmd" ]
PACKAGES_web = $(call unless_found,node,nodejs) $(call unless_found,npm,npm) \
	$(shell ! $(IS_WINDOWS_NPM) || echo npm)
PACKAGES_format-web = $(PACKAGES_web)
PACKAGES_bench-web = $(PACKAGES_web) $(call unless_found,chromium,chromium)
PACKAGES_test-web = $(PACKAGES_bench-web) arduino-core-avr

# SETUP_FOR names goals whose packages are installed too, though they are not run.
setup: ## install the missing Debian packages
	@tools/setup.sh $(sort $(PACKAGES) $(foreach goal,$(MAKECMDGOALS) $(SETUP_FOR),$(PACKAGES_$(goal))))

# Whatever needs a tool waits for one of these checks, and they wait for `setup` if it was asked for.
SETUP := $(filter setup,$(MAKECMDGOALS))
missing = { echo "$(1) is missing: run 'make $(strip setup $(2))'" >&2; false; }
need = command -v $(firstword $(1)) >/dev/null || $(call missing,$(1),$(2))
need_all = $(foreach tool,$(1),{ $(call need,$(tool),$(2)); } &&) true
need_header = $(1) -E -include $(2) -xc /dev/null >/dev/null 2>&1 || $(call missing,$(3))

need-avr: | $(SETUP)
	@$(call need_header,$(AVR_GCC) -mmcu=atmega328p,avr/io.h,avr-gcc or avr-libc)
need-cc: | $(SETUP)
	@$(call need,$(CC))
need-sim: | need-cc
	@$(call need_header,$(CC) $(CPPFLAGS),simavr/sim_avr.h,simavr)
	@$(call need_header,$(CC) $(CPPFLAGS),libelf.h,libelf)
	@$(call need_header,$(CC) $(CPPFLAGS),curses.h,ncurses)
need-cmocka: | need-cc
	@$(call need_header,$(CC) $(CPPFLAGS),cmocka.h,cmocka)
	@$(call need_header,$(CC) $(CPPFLAGS),jansson.h,Jansson)
