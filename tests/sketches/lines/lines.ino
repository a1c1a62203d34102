// Prints the length of its first line, and the sum of twenty numbers on its second.
void setup() {
    Serial.begin(9600);
    while (!Serial.available()) {
    }
    Serial.println(Serial.readStringUntil('\n').length());
    while (!Serial.available()) {
    }
    long sum = 0;
    for (uint8_t count = 0; count < 20; count++) {
        sum += Serial.parseInt();
    }
    Serial.println(sum);
}

void loop() {
}
