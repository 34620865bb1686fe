/** Sound stays off until it is chosen. A player who has not chosen is offered it once. */
export class SoundOffer {
  /** Whether the offer is still to be made. */
  isDue = false;
  /** Called when it is made, so that this can be remembered. */
  onMade = (): void => {};

  /** Returns whether to make the offer now. */
  take(): boolean {
    if (!this.isDue) return false;
    this.isDue = false;
    this.onMade();
    return true;
  }
}
