// The top-level folders of the database.

/** What belongs to the whole computer, and to no shelf. */
export const COMMON = "common/";

/** @param {string} shelf is empty for the first */
export function folderOf(shelf) {
  return `${shelf || "first"}/`;
}
