// Sets up parts that uno-sim does not model, and then uses the one whose letter it is sent.
#include <SPI.h>
#include <Wire.h>

void setup() {
    Serial.begin(9600);
    SPI.begin();
    Wire.begin();
}

void loop() {
    switch (Serial.read()) {
    case 's':
        SPI.transfer(0);
        break;
    case 'w':
        Wire.requestFrom(8, 1);
        break;
    case 'i':
        attachInterrupt(0, loop, FALLING);
        break;
    case 'a':
        pinMode(A0, INPUT_PULLUP);
        analogRead(A0);
        break;
    }
}
