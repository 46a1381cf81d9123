// The system's clipboard. Safari lets a page use it only inside the handler of a key or a click.

import { element } from "./page.js";

/** @param {Send} send */
export function listenForPaste(send) {
  element("typing", HTMLTextAreaElement).addEventListener("paste", (event) => {
    event.preventDefault();
    const text = event.clipboardData?.getData("text/plain") ?? "";
    send((studio) => studio.paste(text));
  });
}

/**
 * For a menu. The browser asks the user first, and Ctrl+V remains if either says no.
 * @param {Send} send
 */
export async function askForPaste(send) {
  const text = await navigator.clipboard?.readText().catch(() => "");
  send((studio) => studio.paste(text ?? ""));
}

/**
 * `navigator.clipboard` is missing over plain http and refused in a frame. This way never is.
 * @param {string} text
 */
export function copy(text) {
  const typing = element("typing", HTMLTextAreaElement);
  typing.value = text;
  typing.select();
  document.execCommand("copy");
  typing.value = "";
}
