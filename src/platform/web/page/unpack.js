// Reads the runtime as scripts/build-web writes it: gzipped, with each six bytes as a number of
// seven digits in base 116, the lowest first. A shorter last group has one digit more than bytes.

const GROUP_BYTES = 6;
/** The digits are the ASCII codes from 1 to 126, but for those that HTML or an editor would change. */
const NO_DIGITS = "\x07\b\t\n\v\f\r\x1a\x1b<";

/** @param {string} text */
export function unpack(text) {
  const values = new Uint8Array(128);
  let base = 0;
  for (let code = 1; code <= 126; code += 1) {
    if (!NO_DIGITS.includes(String.fromCharCode(code))) values[code] = base++;
  }
  const zipped = new Uint8Array(text.length - Math.ceil(text.length / (GROUP_BYTES + 1)));
  for (let from = 0, to = 0; from < text.length; from += GROUP_BYTES + 1) {
    let number = 0;
    for (let at = Math.min(from + GROUP_BYTES, text.length - 1); at >= from; at -= 1) {
      number = number * base + (values[text.charCodeAt(at)] ?? 0);
    }
    for (const end = Math.min(to + GROUP_BYTES, zipped.length); to < end; to += 1) {
      zipped[to] = number & 0xff;
      number = Math.floor(number / 256);
    }
  }
  const stream = new Blob([zipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}
