// An ATmega328P on avr8js, with the idle sleep that avr8js lacks. A reset is a new chip.
import {
  AVREEPROM,
  AVRIOPort,
  AVRTimer,
  AVRUSART,
  avrInstruction,
  CPU,
  type EEPROMBackend,
  eepromConfig,
  portBConfig,
  portCConfig,
  portDConfig,
  timer1Config,
  timer2Config,
  usart0Config,
} from "avr8js";

export const CYCLES_PER_MS = 16_000;

const FLASH_SIZE = 32_768;
const RAM_SIZE = 2048;
const SLEEP = 0x9588;
const SEI = 0x9478;
// The serial line and the EEPROM are far quicker than on a real chip, so that the page need not wait.
const CYCLES_TO_SEND = 100;
const CYCLES_TO_RECEIVE = 2000;
const QUICK_EEPROM = { ...eepromConfig, eraseCycles: 2000, writeCycles: 2000 };
// avr8js's timers ask for an event at every count, but catch up on any that they miss.
const SLEEP_STRIDE = 256;

export class Chip {
  readonly cpu: CPU;
  readonly portB: AVRIOPort;
  readonly portC: AVRIOPort;
  readonly portD: AVRIOPort;
  private readonly uart: AVRUSART;
  private readonly incoming: number[] = [];
  private nextByteAt = 0;
  private isAsleep = false;

  constructor(image: Uint8Array, eeprom: EEPROMBackend, onByte: (byte: number) => void) {
    const flash = new Uint8Array(FLASH_SIZE).fill(0xff);
    flash.set(image);
    this.cpu = new CPU(new Uint16Array(flash.buffer), RAM_SIZE);
    this.portB = new AVRIOPort(this.cpu, portBConfig);
    this.portC = new AVRIOPort(this.cpu, portCConfig);
    this.portD = new AVRIOPort(this.cpu, portDConfig);
    this.uart = new AVRUSART(this.cpu, usart0Config, CYCLES_PER_MS * 1000);
    this.uart.onByteTransmit = onByte;
    Object.defineProperty(this.uart, "cyclesPerChar", { value: CYCLES_TO_SEND });
    new AVRTimer(this.cpu, timer1Config);
    new AVRTimer(this.cpu, timer2Config);
    new AVREEPROM(this.cpu, eeprom, QUICK_EEPROM);
  }

  receive(bytes: Uint8Array): void {
    this.incoming.push(...bytes);
  }

  run(cycles: number): void {
    const { cpu } = this;
    for (const end = cpu.cycles + cycles; cpu.cycles < end; ) {
      if (this.isAsleep) {
        this.sleepAMoment();
        continue;
      }
      const instruction = cpu.progMem[cpu.pc];
      avrInstruction(cpu);
      if (instruction === SLEEP) {
        this.isAsleep = true;
      } else if (instruction !== SEI) {
        cpu.tick(); // the instruction after sei runs before any interrupt
      }
    }
  }

  private sleepAMoment(): void {
    const { cpu } = this;
    const resumesAt = cpu.pc;
    // Only in sleep is a byte sure to be taken at once: avr8js drops one at any write to UCSR0B.
    if (this.incoming.length > 0 && cpu.cycles >= this.nextByteAt && cpu.nextInterrupt < 0) {
      this.uart.writeByte(this.incoming.shift() ?? 0, true);
      this.nextByteAt = cpu.cycles + CYCLES_TO_RECEIVE;
    } else if (cpu.nextInterrupt < 0) {
      cpu.cycles += SLEEP_STRIDE;
    }
    // A tick runs one event that is due. There can be one for each timer, the UART and the EEPROM.
    for (let events = 0; events < 4 && cpu.pc === resumesAt; events++) {
      cpu.tick();
    }
    this.isAsleep = cpu.pc === resumesAt;
  }
}
