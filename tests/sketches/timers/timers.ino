// Uses the timers through the core, and then reads one in the mode that the core left it in.
void setup() {
    Serial.begin(9600);
    randomSeed(analogRead(0) ^ TCNT1);
    analogWrite(9, 100);
    tone(13, 1000, 20);
    uint16_t highest = 0;
    while (millis() < 30) {
        const uint16_t count = TCNT1;
        highest = max(highest, count);
    }
    Serial.println(highest);
}

void loop() {
}
