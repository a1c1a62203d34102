// What is wired to which pin, by the numbers printed on the Uno. Rows and columns count from 0.
// docs/extending.md tells how to move one.
#pragma once

// D0 to D7 are PD0 to PD7, D8 to D13 are PB0 to PB5, and A0 to A5 are PC0 to PC5.
enum { PIN_D8 = 8, PIN_A0 = 14, PIN_A1, PIN_A2, PIN_A3, PIN_A4, PIN_A5 };

#define PIN_RX 0
#define PIN_TX 1
#define PIN_KEY_LAMP 13 // and the piezo

#define PIN_KEY_COLUMNS 5, 4, 3, 2 // left to right
#define PIN_KEY_ROWS 9, 8, 7, 6    // top to bottom

#define PIN_LED_ROWS 10, 11, 12             // top to bottom
#define PIN_X_ANODES PIN_A0, PIN_A1, PIN_A2 // left to right
#define PIN_O_ANODES PIN_A3, PIN_A4, PIN_A5 // left to right

// One pin of a list. Unlike an array's element, it is a constant that the compiler can check.
#define PIN_KEY_COLUMN(column) PIN_AT(column, PIN_KEY_COLUMNS)
#define PIN_KEY_ROW(row) PIN_AT(row, PIN_KEY_ROWS)
#define PIN_LED_ROW(row) PIN_AT(row, PIN_LED_ROWS)
#define PIN_X_ANODE(column) PIN_AT(column, PIN_X_ANODES)
#define PIN_O_ANODE(column) PIN_AT(column, PIN_O_ANODES)

#define PIN_AT(index, ...) PIN_OF_FOUR(index, __VA_ARGS__, 0, 0, 0)
#define PIN_OF_FOUR(index, a, b, c, d, ...)                                                        \
    ((index) == 0 ? (a) : (index) == 1 ? (b) : (index) == 2 ? (c) : (d))
