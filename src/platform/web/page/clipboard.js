// The system's clipboard. Safari lets a page use it only inside the handler of a key or a click.

import { element, notice, onClick } from "./page.js";

/** @param {Send} send */
export function listenForPaste(send) {
  /** @param {string} text */
  const take = (text) => {
    notice("paste-here", false);
    element("typing", HTMLTextAreaElement).focus({ preventScroll: true });
    send((studio) => studio.paste(text));
  };
  const field = element("pasted", HTMLTextAreaElement);
  for (const target of [element("typing", HTMLTextAreaElement), field]) {
    target.addEventListener("paste", (event) => {
      event.preventDefault();
      take(event.clipboardData?.getData("text/plain") ?? "");
    });
  }
  // A phone's keyboard types what it pastes.
  field.addEventListener("input", () => {
    const text = field.value;
    field.value = "";
    if (text.length > 1) take(text);
  });
  // Any other click gives the keyboard back to the studio.
  for (const each of document.querySelectorAll("#notices textarea")) {
    each.addEventListener("click", (event) => event.stopPropagation());
  }
  onClick("#paste", () => askForPaste(send));
}

/**
 * For a button or a menu. Where the page may not read the clipboard, as over plain http, it shows a
 * field that has the system's own menu.
 * @param {Send} send
 */
export async function askForPaste(send) {
  const text = await navigator.clipboard?.readText().catch(() => "");
  if (text) send((studio) => studio.paste(text));
  notice("paste-here", !text);
}

/**
 * `navigator.clipboard` is missing over plain http and refused in a frame. This way is neither.
 * @param {string} text
 */
export function copy(text) {
  const typing = element("typing", HTMLTextAreaElement);
  typing.value = text;
  typing.select();
  const isCopied = document.execCommand("copy");
  typing.value = "";
  element("uncopied", HTMLTextAreaElement).value = isCopied ? "" : text;
  notice("copy-here", !isCopied);
}
