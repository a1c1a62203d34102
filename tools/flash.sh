#!/bin/sh
# Uploads an image with avrdude, trying each speed in turn:  flash.sh PORT HEX BAUD...
set -eu

port=$1
hex=$2
shift 2

for baud; do
    echo "Looking for a bootloader at $baud baud." >&2
    # avrdude's usual ten attempts would take a minute at the wrong speed.
    avrdude -p atmega328p -c arduino -x attempts=2 -P "$port" -b "$baud" -D -U "flash:w:$hex:i" && exit
done
echo "The upload failed. docs/troubleshooting.md lists the usual causes." >&2
exit 1
