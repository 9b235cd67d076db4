// Calls to the HTTP API, and the one error that any request can end in.

import type { ErrorBody } from "./protocol";

/** Why a request failed: the server's refusal, no answer at all, or a file that cannot be sent. */
export type RequestFailure =
  ErrorBody | { code: "offline" | "not_utf8"; position?: undefined; seed?: undefined };

/** What a failed request throws. */
export class RequestFailedError extends Error {
  constructor(readonly failure: RequestFailure) {
    super(failure.code);
  }
}

export function failureOf(error: unknown): RequestFailure {
  if (error instanceof RequestFailedError) return error.failure;
  console.error(error);
  return { code: "offline" };
}

export const API_ROOT = "/api/v1";

let signedOut: (() => void) | undefined;

/** Sets what happens when the server says that a request had no session. */
export function onSignedOut(react: () => void) {
  signedOut = react;
}

export function get<Answer>(path: string): Promise<Answer> {
  return send("GET", path);
}

export async function send<Answer>(method: string, path: string, body?: object): Promise<Answer> {
  const content =
    body instanceof Blob || body instanceof FormData
      ? { body }
      : body && { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const response = await fetch(API_ROOT + path, { method, ...content });
  if (response.status === 204) return undefined as Answer;
  const answer = await response.json();
  // The reaction asks for `/me`, so that request must not set it off again.
  const asksWho = method === "GET" && path === "/me";
  if (response.status === 401 && answer.code === "not_signed_in" && !asksWho) signedOut?.();
  if (!response.ok) throw new RequestFailedError(answer);
  return answer;
}

/** A browser shows no answer to an upload that the server cuts short, so the size is checked here. */
export function checkedFileSize(file: File, limit_mib: number): File {
  if (file.size <= limit_mib * 2 ** 20) return file;
  throw new RequestFailedError({
    code: "request_too_large",
    limit_kib: limit_mib * 1024,
    message: "",
  });
}
