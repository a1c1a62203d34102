# Lays out and checks the code.

# Other versions lay code out differently and have other checks. Debian 12 and 13 both have this one.
CLANG_FORMAT ?= clang-format-19
CLANG_TIDY ?= clang-tidy-19

C_FILES = $(sort $(SOURCES) $(wildcard $(addsuffix /*.h,firmware firmware/* hal hal/* sim sim/* \
	tests/* tools tools/*) tests/*/avr/*.c))
SKETCHES = $(wildcard tools/*/*.ino tests/sketches/*/*.ino)
AVR_ONLY = $(HAL) $(wildcard tests/*/avr/*.c)
NATIVE_C = $(filter-out %.h $(AVR_ONLY),$(C_FILES))
tidy = printf '%s\n' $(1) | xargs -P 4 -I @ $(3) $(CLANG_TIDY) --quiet @ -- $(2) -fno-caret-diagnostics

format: | $(SETUP) ## lay out the C files
	@$(call need,$(CLANG_FORMAT),$@)
	@$(CLANG_FORMAT) -i $(C_FILES) $(SKETCHES)

lint: | need-avr need-sim need-cmocka ## check layout, includes, warnings, clang-tidy, the shell scripts and the Python
	@$(call need_all,$(CLANG_FORMAT) $(CLANG_TIDY) shellcheck flake8 mypy,$@)
	@$(CLANG_FORMAT) --dry-run -Werror $(C_FILES) $(SKETCHES)
	@tools/check-includes.sh $(C_FILES)
	@$(AVR_GCC) $(AVR_FLAGS) -Os -Werror -fsyntax-only firmware/main.c $(FIRMWARE) $(AVR_ONLY)
	@$(CC) $(NATIVE_FLAGS) -Werror -fsyntax-only $(NATIVE_C)
	@$(call tidy,$(NATIVE_C),$(NATIVE_FLAGS))
	@$(call tidy,$(AVR_ONLY),--target=avr -Os $(AVR_CHIP) -isystem /usr/lib/avr/include,$(WITHOUT_HOST_HEADERS))
	@shellcheck $(wildcard .ci/*) $(wildcard tools/*.sh sim/*/*.sh tests/*/*.sh .devcontainer/*.sh)
	@flake8 --max-line-length 100 tools
	@mypy --strict --cache-dir build/mypy --no-error-summary tools/bot.py
	@echo "The lint found nothing."
