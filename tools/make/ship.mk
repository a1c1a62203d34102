# Packs and installs.

PREFIX ?= /usr/local
NAME := tictactoe-$(VERSION)
SKETCH := build/sketch/tictactoe
SHIPPED := Makefile README.md CHANGELOG.md board.md docs firmware hal sim tests tools .ci .devcontainer .clang-format \
	.clang-tidy .gitattributes .gitignore

# The page's name has no version, since Firefox keeps a page's storage by its path.
dist: $(HEX) ## write the hex, the page, a sketch for the Arduino IDE and the sources to build/dist
	@$(call need,zip)
	@rm -rf build/dist build/sketch
	@mkdir -p build/dist $(SKETCH)/src
	@cp $(HEX) build/dist/$(NAME).hex
	@if $(MAKE) -s need-node 2>/dev/null; then $(MAKE) $(PAGE) && cp $(PAGE) build/dist; \
	else echo "Left the page out, since Node is missing: run 'make setup web' first." >&2; fi
	@cp tools/tictactoe/tictactoe.ino $(SKETCH)
	@cp -R firmware hal $(SKETCH)/src
	@cd build/sketch && zip -qr ../dist/$(NAME)-sketch.zip tictactoe
	@tar -czf build/dist/$(NAME).tar.gz --owner=0 --group=0 --transform 's,^,$(NAME)/,' \
		--exclude node_modules $(SHIPPED)
	@cd build/dist && sha256sum tictactoe* >SHA256SUMS
	$(if $(IS_SILENT),,@ls build/dist/*)

# Not every shell expands the tilde in PREFIX=~/.local.
ROOT = $(DESTDIR)$(PREFIX:~/%=$(HOME)/%)

# Under sudo the tree's owner does the building, since root's files in build/ would lock them out.
TREE := $(firstword $(wildcard build) .)
IS_ROOT_IN_A_USERS_TREE := $(shell [ "$$(id -u)" -eq 0 ] && [ ! -O $(TREE) ] && echo yes)

build-as-owner: | $(filter setup all,$(MAKECMDGOALS))
	@setpriv --reuid "$$(stat -c %u $(TREE))" --regid "$$(stat -c %g $(TREE))" --clear-groups $(MAKE) $(HEX) $(SIM)

install: $(if $(IS_ROOT_IN_A_USERS_TREE),build-as-owner,$(HEX) $(SIM)) ## install uno-sim, the image and the command tictactoe (PREFIX=, DESTDIR=)
	install -D $(SIM) "$(ROOT)/bin/uno-sim"
	install -D sim/program/tictactoe.sh "$(ROOT)/bin/tictactoe"
	install -D -m 644 $(HEX) "$(ROOT)/share/tictactoe/tictactoe.hex"

uninstall: ## remove them again
	rm -f "$(ROOT)/bin/uno-sim" "$(ROOT)/bin/tictactoe" "$(ROOT)/share/tictactoe/tictactoe.hex"
	[ ! -d "$(ROOT)/share/tictactoe" ] || rmdir --ignore-fail-on-non-empty "$(ROOT)/share/tictactoe"
