// The serial port's speed. The driver, `make monitor`, the page and the tests all take it from
// here.
#pragma once

#define SERIAL_BAUD 9600
