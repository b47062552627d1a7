/** Lines for the album that are typed on this screen. What is taken home must not lack them. */

/** For each line that is not saved yet, a way to save it that says whether that worked. */
export const unsavedLines = new Set<() => Promise<boolean>>();

export async function saveLines(): Promise<boolean> {
  return (await Promise.all(Array.from(unsavedLines, (save) => save()))).every(Boolean);
}
