// What is wired to which pin, by the numbers printed on the Uno. Rows and columns count from 0.
#pragma once

// D0 to D7 are PD0 to PD7, D8 to D13 are PB0 to PB5, and A0 to A5 are PC0 to PC5.
enum { PIN_D8 = 8, PIN_A0 = 14 };

#define PIN_RX 0                                    // PD0
#define PIN_TX 1                                    // PD1
#define PIN_KEY_ROW(row) (9 - (row))                // PB1, PB0, PD7, PD6
#define PIN_KEY_COLUMN(column) (5 - (column))       // PD5 to PD2
#define PIN_LED_ROW(row) (10 + (row))               // PB2 to PB4
#define PIN_KEY_LAMP 13                             // PB5
#define PIN_X_ANODE(column) (PIN_A0 + (column))     // PC0 to PC2
#define PIN_O_ANODE(column) (PIN_A0 + 3 + (column)) // PC3 to PC5
