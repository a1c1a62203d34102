#!/bin/sh
# Plays the installed image on the virtual Uno. It takes the options of uno-sim.
bin=$(dirname "$(readlink -f "$0")")
exec "$bin/uno-sim" "$bin/../share/tictactoe/tictactoe.hex" "$@"
