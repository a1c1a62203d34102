// Finds the last port that was open again, and never takes another board for it.

export class KnownPort {
  port: SerialPort | undefined;
  private hasSeenTwoOfItsModel = false;

  /** A replugged board may come as a new object, and then only its model can tell it. */
  async find(): Promise<SerialPort | undefined> {
    const modelOf = (port?: SerialPort) => JSON.stringify(port?.getInfo());
    const allowed = await navigator.serial.getPorts().catch(() => []);
    const alike = allowed.filter((port) => modelOf(port) === modelOf(this.port));
    this.hasSeenTwoOfItsModel ||= alike.length > 1;
    return alike.find((port) => port === this.port || !this.hasSeenTwoOfItsModel);
  }
}
