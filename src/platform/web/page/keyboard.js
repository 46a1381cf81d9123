// Hands the browser's keys to the studio's widgets as they are, and to the console under its own
// names, by the same rules as on the desktop.

import { element } from "./page.js";

export const ON_APPLE = /Mac|iP/.test(navigator.platform);
/** With Command, these hide, minimise and quit the browser. */
const APPLES_OWN = ["h", "m", "q"];

/** @type {Record<string, string | undefined>} */
const RENAMED = {
  " ": "space",
  Control: "ctrl",
  Meta: ON_APPLE ? "ctrl" : "meta",
  ShiftLeft: "left_shift",
  ShiftRight: "right_shift",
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
const MODIFIERS = ["Meta", "Control", "Shift", "Alt"];

/** The `keyCode` of a key that an input method has taken. */
const TAKEN_BY_INPUT_METHOD = 229;

/** What a phone's keyboard does in place of pressing these keys. */
const EDITS = new Map([
  ["deleteContentBackward", "Backspace"],
  ["insertLineBreak", "Enter"],
]);

/**
 * @param {import("./switches.js").Switches} switches
 * @param {Send} send
 * @param {() => void} hurry plays the next frame at once
 * @param {() => boolean} isEditing whether the studio shows its editors
 */
export function listenToKeyboard(switches, send, hurry, isEditing) {
  const typing = element("typing", HTMLTextAreaElement);

  /**
   * @param {KeyboardEvent} event
   * @param {boolean} down
   */
  const pass = (event, down) => {
    if (!event.repeat) switches.set(switchOf(event), down ? nameOf(event) : undefined);
    send((studio) => studio.stroke(event.key, event.code, down));
  };

  typing.addEventListener("keydown", (event) => {
    // Safari sends the key that ends a composition after that has ended.
    if (event.isComposing || event.keyCode === TAKEN_BY_INPUT_METHOD) return;
    reportModifiers(event, send);
    const [name, command] = [nameOf(event), isCommand(event)];
    const pastes = (name === "v" && command) || (name === "insert" && event.shiftKey);
    // The browser keeps these. A paste comes back as an event of its own.
    if (pastes || name === "f11" || (name === "i" && command && event.shiftKey)) return;
    if (ON_APPLE && event.metaKey && APPLES_OWN.includes(name)) return;
    // F10 is the debugger's wherever there is one. Alt+F10 is the web's usual key for a toolbar.
    const isF10 = name === "f10" && !command && !event.shiftKey;
    if (isF10 && (event.altKey || !isEditing())) element("open", HTMLButtonElement).focus();
    else if (name === "r" && command) send((studio) => event.repeat || studio.restart());
    else if (command && (name === "c" || name === "x")) {
      send((studio) => studio.copy(name === "x"));
      hurry();
    } else {
      pass(event, true);
      // A Mac reports no release of a key while Command is down.
      if (event.metaKey && !MODIFIERS.includes(event.key)) pass(event, false);
    }
    // Windows sends a press of Ctrl ahead of AltGr.
    if (!event.ctrlKey || event.getModifierState("AltGraph")) switches.release("key Control");

    // These go on to the text field, and come back as `input`.
    if (UNNAMED.includes(event.key)) return;
    event.preventDefault();
    if (!command && isCharacter(event.key)) send((studio) => studio.text(event.key));
  });

  typing.addEventListener("keyup", (event) => {
    reportModifiers(event, send);
    pass(event, false);
    // Nor of one that was down before Command was.
    if (event.key === "Meta") switches.release("key ");
  });
  typing.addEventListener("blur", () => switches.release("key "));

  const takeText = () => {
    const text = typing.value;
    typing.value = "";
    typing.classList.remove("composing");
    if (text) send((studio) => studio.text(text));
  };
  typing.addEventListener("compositionstart", () => typing.classList.add("composing"));
  typing.addEventListener("compositionend", takeText);
  typing.addEventListener("input", (event) => {
    if (!(event instanceof InputEvent && event.isComposing)) takeText();
  });
  typing.addEventListener("beforeinput", (event) => {
    const key = EDITS.get(event.inputType);
    if (!key || event.isComposing) return;
    event.preventDefault();
    for (const down of [true, false]) pass(new KeyboardEvent("keydown", { key }), down);
  });
}

/**
 * @param {KeyboardEvent | MouseEvent} event
 * @param {Send} send
 */
export function reportModifiers(event, send) {
  // Firefox reports a Mac's Option key as AltGr too.
  const altGr =
    !ON_APPLE && ((event.ctrlKey && event.altKey) || event.getModifierState("AltGraph"));
  const [alt, ctrl] = [event.altKey && !altGr, event.ctrlKey && !altGr];
  send((studio) => studio.modifiers(alt, ctrl, event.shiftKey, event.metaKey));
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
  if (UNNAMED.includes(key) || (key === "Shift" && code.startsWith("Shift"))) return byPosition;
  if (/^\d$/.test(key) && code.startsWith("Numpad")) return `numpad_${key}`;
  if (key === " " || !isCharacter(key)) return plainName(key);
  if (/^[a-z\d]$/i.test(key)) return key.toLowerCase();
  // French keyboards print signs on the digits, and a comma where M would be.
  return (/^\d$/.test(byPosition) ? undefined : SIGNS[key]) ?? byPosition;
}

/** @param {string} name as the W3C has it */
function plainName(name) {
  return RENAMED[name] ?? name.replace("Arrow", "").toLowerCase();
}
