# The browser page. Only these goals need Node.

PAGE := build/tictactoe.html
WEB_MODULES := sim/web/node_modules/.package-lock.json
WEB_TOOLS := node_modules/.bin
WEB_SOURCES := $(wildcard sim/web/*.ts sim/web/*/*.ts sim/web/view/*/*.ts)
WEB_TESTS := $(patsubst sim/web/tests/%.ts,build/web/%,$(wildcard sim/web/tests/test_*.ts))
BRIDGE := build/native/tests/release/bridge
TIMER_SAMPLE := build/native/tests/timers/sample

need-node: | $(SETUP)
	@! $(IS_WINDOWS_NPM) || { echo "The npm on the PATH is Windows' own: run 'make setup web', and" \
		"keep /usr/bin before it on the PATH" >&2; false; }
	@$(call need_all,node npm,web)

need-browser: | $(SETUP)
	@$(call need_all,chromium,test-web)

$(WEB_MODULES): sim/web/package-lock.json | need-node
	$(call say,npm)cd sim/web && npm ci --include=dev --silent && touch node_modules/.package-lock.json

# Always made afresh, since that takes less time than finding out whether it is needed.
$(PAGE): $(HEX) $(GUIDE_JSON) $(addprefix build/drawn/,$(GUIDE_PICTURES)) $(WEB_MODULES) always
	@mkdir -p build/web
	@cd sim/web && $(WEB_TOOLS)/esbuild main.ts page.css --bundle --minify --target=es2022 \
		--log-level=warning --outdir=../../build/web
	@sed 's/</\&lt;/g' sim/web/node_modules/avr8js/LICENSE >build/web/licences.txt
	@cat $(filter %.svg,$^) >build/web/drawings.svg
	$(call say,page)sed -e '/^@STYLE@$$/r build/web/page.css' -e '/^@SCRIPT@$$/r build/web/main.js' \
		-e '/^@HEX@$$/r $(HEX)' -e '/^@LICENCES@$$/r build/web/licences.txt' \
		-e '/^@GUIDE@$$/r sim/web/view/guide/guide.html' -e '/^@CARD@$$/r docs/card.svg' \
		-e '/^@DRAWINGS@$$/r build/web/drawings.svg' -e '/^@DESCRIPTION@$$/r $(GUIDE_JSON)' \
		-e '/^@[A-Z]*@$$/d' -e '/^<!--/d' sim/web/page.html >$@

web: $(PAGE) ## write one page that plays and flashes the image in a browser
	@echo "$(CURDIR)/$(PAGE)"

# A test is bundled into a program, all but the two packages that bring programs of their own.
# It takes avr8js's ES modules, as the page does: the CommonJS build is a third slower.
$(WEB_TESTS) build/web/bench: build/web/%: sim/web/tests/%.ts $(WEB_SOURCES) $(WEB_MODULES)
	@mkdir -p $(@D)
	@ln -sfn ../../sim/web/node_modules $(@D)/node_modules
	$(call say,ts)sim/web/$(WEB_TOOLS)/esbuild $< --bundle --platform=node --main-fields=module,main \
		--external:playwright-core --external:esbuild --log-level=warning \
		--banner:js='#!/usr/bin/env node' --outfile=$@ && chmod +x $@

$(BRIDGE): build/native/tests/release/bootloader.o
$(TIMER_SAMPLE): $(TIMER_PROGRAMS)
$(BRIDGE) $(TIMER_SAMPLE): %: %.o $(IMAGE_RIG)
	$(call link,native) $(SIM_LIBS) $(TEST_LIBS) -lutil

build/web/test_timers.log: $(TIMER_SAMPLE)

$(WEB_TESTS:=.log): export TEST_SECONDS ?= 900
$(WEB_TESTS:=.log): %.log: % $(PAGE) $(SIM) $(BRIDGE) $(OTHER_IMAGES) always | need-browser
	@tools/tests.sh run $<

lint-web: $(WEB_MODULES)
	@cd sim/web && $(WEB_TOOLS)/biome ci --error-on-warnings --colors=off && $(WEB_TOOLS)/tsc

format-web: $(WEB_MODULES) ## lay out the page's sources
	@cd sim/web && $(WEB_TOOLS)/biome check --write

test-web: $(WEB_TESTS:=.log) | lint-web ## lint and test the page, in Node and in Chromium
	@tools/tests.sh total $^

bench-web: build/web/bench $(PAGE) | need-browser ## measure the page's speed and its size
	@$<
