// Messages between the tabs that share this one's storage.

/**
 * Gives the function that tells the others.
 * @template T
 * @param {string} topic
 * @param {(message: T) => void} hear
 * @returns {(message: T) => void}
 */
export function joinTabs(topic, hear) {
  try {
    const channel = new BroadcastChannel(`minobox/2/${topic}`);
    channel.onmessage = ({ data }) => hear(data);
    return (message) => channel.postMessage(message);
  } catch {
    // Where storage is blocked a browser may refuse this too, and then nothing is shared.
    return () => {};
  }
}
