/** A short name that depends on all of a value. It is not proof against forgery. */
export function digest(value: unknown): string {
  const text = JSON.stringify(value);
  let [one, other] = [0x811c9dc5, 0x1234567];
  for (let at = 0; at < text.length; at++) {
    one = Math.imul(one ^ text.charCodeAt(at), 0x01000193);
    other = Math.imul(other ^ one ^ (other >>> 13), 0x85ebca6b);
  }
  return (one >>> 0).toString(36) + (other >>> 0).toString(36);
}

export function freshId(): string {
  return Date.now().toString(36) + crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
}
