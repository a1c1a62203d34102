// Is silent for longer than a script waits.

void setup() {
    Serial.begin(9600);
    Serial.println("measuring");
    delay(3000);
    Serial.println("done");
}

void loop() {
}
