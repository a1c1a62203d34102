#!/bin/sh
# Plays the installed image on the virtual Uno. It takes the options of uno-sim.
# `make run` and `make panel` use it too, and name the files in build/.
bin=$(dirname "$(readlink -f "$0")")
simulator=${TICTACTOE_SIMULATOR:-$bin/uno-sim}
image=${TICTACTOE_IMAGE:-$bin/../share/tictactoe/tictactoe.hex}

# A person's board remembers its scores and its game; a script gets a new one.
remembers=$([ -t 0 ] && echo yes)
for option; do
    case $option in
    --e* | --k* | --pt* | --h* | -h | --ve*) remembers= ;;
    esac
done
if [ -n "$remembers" ]; then
    case ${XDG_STATE_HOME:-} in
    /*) state=$XDG_STATE_HOME ;;
    *) state=$HOME/.local/state ;; # the XDG specification says to ignore a relative path
    esac
    folder=${TICTACTOE_FOLDER:-$state/tictactoe}
    (umask 077 && mkdir -p "$folder") || exit # mode 0700, as that specification says too
    set -- --eeprom "$folder/eeprom" "$@"
fi

exec "$simulator" "$image" "$@"
