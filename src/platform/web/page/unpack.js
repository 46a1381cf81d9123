// Reads the runtime as scripts/build-web writes it: gzipped, in base64.

/** @param {string} base64 */
export function unpack(base64) {
  const binary = atob(base64);
  // Uint8Array.from would call a function for each of the millions of bytes.
  const zipped = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at += 1) zipped[at] = binary.charCodeAt(at);
  const stream = new Blob([zipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}
