/** The album opens over whatever screen is showing, and stays open while the game moves on. */

import { redraw } from "../../shared/browser/redraw";

/** The token of the seat that opened it. */
let openFor: string | null = null;

export const isAlbumOpenFor = (token: string | null): boolean => openFor === token;

export function openAlbumFor(token: string | null): void {
  openFor = token;
  redraw();
}
