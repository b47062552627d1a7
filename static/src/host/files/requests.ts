/** Makes an HTTP request with the host's key, for what is too large for a socket message. */

import { type Answer, type ListUpload, OFFLINE } from "../../shared/wire";

export function asHost(token: string | null, path: string, init: RequestInit = {}) {
  return fetch(`/desk/${path}`, { ...init, headers: { Authorization: `Bearer ${token}` } });
}

/** POST answers with the list's preview, and PUT adds the themes which that preview shows. */
export function sendList(token: string | null, method: "POST" | "PUT", upload: ListUpload) {
  return asHost(token, "list", { method, body: JSON.stringify(upload) })
    .then((response): Promise<Answer> => response.json())
    .catch(() => OFFLINE);
}
