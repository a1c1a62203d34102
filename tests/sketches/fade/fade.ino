// Measures the pulse of each PWM pin by itself, and then leaves pin 9 pulsing.
const uint8_t PINS[] = {3, 5, 6, 9, 10, 11};

void setup() {
    Serial.begin(9600);
    for (const uint8_t pin : PINS) {
        analogWrite(pin, 51);
        pulseIn(pin, HIGH); // the first pulse may be a short one
        Serial.println(pulseIn(pin, HIGH));
        Serial.flush();
        analogWrite(pin, 0);
    }
    analogWrite(9, 100);
}

void loop() {
}
