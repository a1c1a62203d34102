# Makes the build guide's pictures and steps from the description in tools/guide/.

GUIDE_MAKER := build/native/tools/guide/main
GUIDE_JSON := build/guide.json
# The layouts, in the description's order.
GUIDE_PICTURES := $(patsubst %,docs/build-%.svg,two-colour eighteen nine)
# What `make guide` copies into the project. A test holds the committed files against these.
DRAWN := $(addprefix build/drawn/,$(GUIDE_PICTURES) docs/wiring.svg board.md)

$(GUIDE_MAKER): $(wildcard tools/guide/*) hal/pins.h hal/baud.h build/native/recipe | need-cc
	@mkdir -p $(@D) build/drawn/docs
	$(call say,cc)$(CC_native) $(filter %.c,$^) -o $@

$(GUIDE_JSON): $(GUIDE_MAKER)
	@$< json >$@

build/drawn/docs/build-%.svg: $(GUIDE_MAKER)
	@$< $* >$@

build/drawn/docs/wiring.svg: $(GUIDE_MAKER)
	@$< schematic >$@

build/drawn/board.md: $(GUIDE_MAKER) board.md
	@$< markdown >$@.steps
	@sed -e '/^<!-- From here/r $@.steps' -e '/^<!-- From here/,/^<!-- Up to here/{/^<!--/!d;}' board.md >$@

guide: $(DRAWN) ## redraw the build guide's pictures and steps, as after moving a pin
	@for file in $(DRAWN:build/drawn/%=%); do cmp -s build/drawn/$$file $$file || cp build/drawn/$$file $$file; done
