/** Names one intention, so that the server knows a retry of it. `crypto.randomUUID` would need HTTPS. */
export function newRequestId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-')
}
