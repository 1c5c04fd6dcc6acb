// Whether this browser can play at all.

/** Why this page cannot connect to any server, or `null` if it can. Ask before you load the game. */
export function browserProblem(): string | null {
  if (!globalThis.isSecureContext) {
    return `This page was loaded from ${location.origin}, which is not a secure address. Browsers allow WebTransport only on localhost or over HTTPS. The server's operator can give it a certificate with --cert-file.`;
  }
  if (typeof WebTransport === "undefined") {
    return "This browser has no WebTransport, which the game needs. Try a current Chrome, Edge or Firefox.";
  }
  return null;
}
