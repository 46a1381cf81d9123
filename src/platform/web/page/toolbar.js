// The toolbar and the list of carts. They work even when the studio has stopped.

import { listenForFiles } from "./files.js";
import { element, notice, onClick } from "./page.js";

/**
 * @param {import("./runtime.js").Runtime} runtime
 * @param {import("./storage.js").Storage} storage
 */
export function listenToToolbar(runtime, storage) {
  listenForFiles((files, names) => runtime.use((core) => open(core, runtime, files, names)));
  onClick("#download-all, .download-all", () => {
    runtime.use((core) => {
      core.download_all();
      storage.noteDownloadOfAll();
    });
  });
  onClick("#list", () => {
    listCarts(runtime);
    element("carts", HTMLDialogElement).showModal();
  });
  onClick("#play-exported", () => runtime.playExported());
  onClick("#try-again", () => runtime.tryAgain());
  onClick(".dismiss", (button) => button.parentElement?.toggleAttribute("hidden", true));
  element("full-screen", HTMLElement).hidden = !document.fullscreenEnabled;
  onClick("#full-screen", () => {
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen();
  });
  keepKeyboard();
}

/** Whatever is clicked, keys go on to the console. */
function keepKeyboard() {
  const typing = element("typing", HTMLTextAreaElement);
  const focus = () => typing.focus({ preventScroll: true });
  addEventListener("click", focus);
  element("carts", HTMLDialogElement).addEventListener("close", focus);
  element("toolbar", HTMLElement).addEventListener("keydown", (event) => {
    if (event.key === "Escape") focus();
  });
  for (const main of document.querySelectorAll("main")) {
    main.addEventListener("contextmenu", (event) => event.preventDefault());
    main.addEventListener("mousedown", (event) => {
      event.preventDefault();
      focus();
    });
  }
  // A phone shows its keyboard only when asked, since it would cover the game.
  onClick("#type", () => {
    typing.blur();
    typing.inputMode = typing.inputMode === "none" ? "text" : "none";
  });
  focus();
}

/**
 * @param {Bindings} core
 * @param {import("./runtime.js").Runtime} runtime
 * @param {import("./files.js").Read[]} files
 * @param {string} names
 */
function open(core, runtime, files, names) {
  const arrival = new core.Arrival();
  files.forEach(({ path, bytes }) => arrival.add(path, bytes));
  arrival.store(names);
  const { carts, problems, replaced_saves: replaced } = arrival;
  arrival.free();
  notice("not-opened", problems.length > 0, problems.join("\n"));
  notice("saves-replaced", replaced.length > 0, replaced.join(", "));
  notice("opened", carts.length > 1, carts.join(", "));
  const [only, ...others] = carts;
  if (only && others.length === 0) runtime.send((player) => player.open(only));
}

/** @param {import("./runtime.js").Runtime} runtime */
function listCarts(runtime) {
  /** @param {string} name */
  const rowOf = (name) => {
    const row = document.importNode(element("cart-row", HTMLTemplateElement).content, true);
    const [download, remove] = row.querySelectorAll("button");
    row.querySelector("span")?.append(name);
    download?.addEventListener("click", () => runtime.use((core) => core.download_cart(name)));
    remove?.addEventListener("click", () => {
      if (!confirm(`${name}\n\n${remove.dataset.question}`)) return;
      runtime.send((player) => player.close(name));
      runtime.use((core) => core.remove_cart(name));
      listCarts(runtime);
    });
    return row;
  };
  const names = runtime.use((core) => core.cart_names()) ?? [];
  element("cart-list", HTMLElement).replaceChildren(...names.map(rowOf));
}
