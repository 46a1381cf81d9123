// The cart in the address's fragment, which a browser never sends to a server.

export const addressOfPage = () => location.href.split("#")[0] ?? "";

/** The fragment stays while its guest is open, so a reload shows what was showing. */
export class Link {
  /** @type {number | "opening" | undefined} */
  #visit;
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    addEventListener("hashchange", () => this.open());
  }

  open() {
    this.#visit = undefined;
    if (!location.hash || document.getElementById("game-only")) return;
    this.#send((studio) => {
      if (studio.open_link(location.hash)) this.#visit = "opening";
    });
  }

  /**
   * After each frame.
   * @param {WebStudio} studio
   */
  follow(studio) {
    const visit = this.#visit === undefined ? undefined : studio.guest_visit();
    if (visit === undefined) return;
    if (this.#visit === "opening") this.#visit = visit;
    if (visit !== 0 && visit === this.#visit) return;
    this.#visit = undefined;
    // Now a click on the same link changes the fragment, and so opens it again.
    history.replaceState(null, "", addressOfPage());
  }
}
