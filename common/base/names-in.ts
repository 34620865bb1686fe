/** The names of an enum's members, in order. */
export function namesIn<Enum extends object>(numbered: Enum): (keyof Enum & string)[] {
  return Object.values(numbered).filter((value) => typeof value === "string") as never;
}
