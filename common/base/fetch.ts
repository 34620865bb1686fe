import { ArcadeError, type ErrorCode, messageOf } from "./errors.ts";

/** `check` may refuse the response before its body is read. */
export async function fetchBytes(
  url: string,
  code: ErrorCode,
  check?: (response: Response) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`status ${response.status}`);
    check?.(response);
    return new Uint8Array(await response.arrayBuffer());
  } catch (cause) {
    if (cause instanceof ArcadeError) throw cause;
    throw new ArcadeError(code, `could not fetch ${url}: ${messageOf(cause)}`, { cause });
  }
}
