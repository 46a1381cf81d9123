// Turns the browser's keys into the console's, by the same rules as on the desktop.

import { element } from "./page.js";

/** @type {Record<string, string | undefined>} */
const RENAMED = {
  " ": "space",
  Control: "ctrl",
  Meta: /Mac|iP/.test(navigator.platform) ? "ctrl" : "meta",
  PageUp: "page_up",
  PageDown: "page_down",
  BracketLeft: "left_bracket",
  BracketRight: "right_bracket",
  Equal: "equals",
};

/** @type {Record<string, string | undefined>} */
const SIGNS = {
  ",": "comma",
  ".": "period",
  "/": "slash",
  "\\": "backslash",
  ";": "semicolon",
  "'": "quote",
  "`": "backquote",
  "-": "minus",
  "=": "equals",
  "[": "left_bracket",
  "]": "right_bracket",
};

const UNNAMED = ["Dead", "Process", "Unidentified"];

/**
 * @param {import("./switches.js").Switches} switches
 * @param {Send} send
 */
export function listenToKeyboard(switches, send) {
  const typing = element("typing", HTMLTextAreaElement);

  typing.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    const name = nameOf(event);
    const command = isCommand(event);
    if (name === "f10") element("open", HTMLButtonElement).focus();
    else if (name === "r" && command) send((player) => event.repeat || player.restart());
    else if (name === "f11" || (name === "i" && command && event.shiftKey)) return;
    else if (!event.repeat) switches.set(switchOf(event), name);
    // Windows sends a press of Ctrl ahead of AltGr.
    if (!event.ctrlKey || event.getModifierState("AltGraph")) switches.release("key Control");

    // These go on to the text field, and come back as `paste` or `input`.
    if ((name === "v" && command) || UNNAMED.includes(event.key)) return;
    event.preventDefault();
    if (!command && isCharacter(event.key)) send((player) => player.text(event.key));
  });

  typing.addEventListener("keyup", (event) => {
    switches.set(switchOf(event), undefined);
    // A Mac reports no release of a key while Command is down.
    if (event.key === "Meta") switches.release("key ");
  });
  typing.addEventListener("blur", () => switches.release("key "));

  const takeText = () => {
    const text = typing.value;
    typing.value = "";
    if (text) send((player) => player.text(text));
  };
  typing.addEventListener("compositionend", takeText);
  typing.addEventListener("input", (event) => {
    if (!(event instanceof InputEvent && event.isComposing)) takeText();
  });
}

/**
 * Windows may report AltGr as Ctrl and Alt together.
 * @param {KeyboardEvent} event
 */
function isCommand(event) {
  return event.metaKey || (event.ctrlKey && !event.altKey && !event.getModifierState("AltGraph"));
}

/** @param {string} key */
function isCharacter(key) {
  return key !== "" && !/^[A-Z][A-Za-z\d]+$/.test(key);
}

/**
 * A phone's keys have no position.
 * @param {KeyboardEvent} event
 */
function switchOf({ code, key }) {
  return `key ${key === "Control" ? `Control${code}` : code || key}`;
}

/** @param {KeyboardEvent} event */
function nameOf(event) {
  const { key, code } = event;
  const byPosition = plainName(code.replace(/^(Key|Digit|Numpad)/, ""));
  if (UNNAMED.includes(key)) return byPosition;
  if (key === " " || !isCharacter(key)) return plainName(key);
  if (/^[a-z\d]$/i.test(key)) return key.toLowerCase();
  // Zooming goes by the sign, wherever the layout has it.
  if (isCommand(event) && (key === "+" || key === "-")) return key === "+" ? "equals" : "minus";
  // French keyboards print signs on the digits, and a comma where M would be.
  return (/^\d$/.test(byPosition) ? undefined : SIGNS[key]) ?? byPosition;
}

/** @param {string} name as the W3C has it */
function plainName(name) {
  return RENAMED[name] ?? name.replace("Arrow", "").toLowerCase();
}
