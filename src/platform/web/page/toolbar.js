// The toolbar and the notices' buttons. They work even when the studio has stopped.

import { pickFiles } from "./files.js";
import { element, onClick } from "./page.js";

/**
 * @param {import("./runtime.js").Runtime} runtime
 * @param {import("./storage.js").Storage} storage
 */
export function listenToToolbar(runtime, storage) {
  onClick("#open", pickFiles);
  onClick("#download-all, .download-all", async () => {
    await storage.ready();
    runtime.use((core) => core.download_all());
  });
  onClick("#try-again", () => runtime.tryAgain());
  onClick(".dismiss", (button) => button.parentElement?.toggleAttribute("hidden", true));
  element("full-screen", HTMLElement).hidden = !document.fullscreenEnabled;
  onClick("#full-screen", () => {
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen();
  });
  if (document.getElementById("game-only")) {
    document.querySelectorAll(".for-makers").forEach((button) => button.setAttribute("hidden", ""));
  }
}
