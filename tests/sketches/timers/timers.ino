// Uses the timers through the core, and then reads one in the mode that the core left it in.
void setup() {
    Serial.begin(9600);
    analogWrite(9, 100);
    tone(13, 1000, 20);
    delay(30);
    Serial.println("played");
    Serial.flush();
    Serial.println(TCNT1);
}

void loop() {
}
