// Who is signed in. The token lives in a cookie that scripts cannot read.

import { batch, signal } from "@preact/signals";
import { readStorage, SESSION_KEY, switchStorageOwner, writeStorage } from "../ui/browserStorage";
import { get, onSignedOut, RequestFailedError, type RequestFailure, send } from "./http";
import type {
  AccountChange,
  Credentials,
  EmailChange,
  NewAccount,
  OwnAccount,
  PasswordChange,
  UseLinkRequest,
} from "./protocol";

export const me = signal<OwnAccount | null>(null);

/** The sign-up code that a visitor has typed, for `ensureSignedIn`. */
export const signUpCode = signal("");
/** Whether the server has turned this visitor away, and a code could let them in. */
export const wasAskedForCode = signal(false);

export function asksForCode(failure: RequestFailure | undefined): boolean {
  return failure?.code === "code_needed" || failure?.code === "too_many_newcomers";
}

/** The longest that other requests wait for a change of the session, whose tab may have closed. */
const LONGEST_CHANGE_MS = 10_000;
const RECHECK_MS = 250;
/** After this long without input, someone else may have sat down. */
const ABSENCE_MS = 30_000;

/** Where the server cannot be reached, nothing changes, and each page says so for itself. */
export async function loadSession() {
  for (;;) {
    const before = settledAt();
    const answer = await get<OwnAccount | null>("/me").catch(() => undefined);
    if (answer === undefined) return;
    // Between an old cookie and its successor the answer is "nobody", which would cost the drafts.
    const remaining = before - Date.now();
    const isChanging = settledAt() !== before || (remaining > 0 && remaining <= LONGEST_CHANGE_MS);
    if (!isChanging || (answer && answer.id === me.peek()?.id)) {
      const hasEnded = !answer && me.peek();
      setCurrentUser(answer);
      if (hasEnded) announceChange(Date.now());
      return;
    }
    await new Promise((wake) => setTimeout(wake, RECHECK_MS));
  }
}

/** Asks again who is signed in whenever that may have changed without this tab's doing. */
export function followSession() {
  onSignedOut(loadSession);
  addEventListener("storage", ({ key }) => key === SESSION_KEY && loadSession());
  addEventListener("pageshow", ({ persisted }) => persisted && loadSession());
  addEventListener("online", loadSession);
  document.addEventListener("visibilitychange", () => document.hidden || loadSession());
  let lastInput = Date.now();
  const noteInput = () => {
    if (Date.now() - lastInput > ABSENCE_MS) loadSession();
    lastInput = Date.now();
  };
  for (const input of ["pointermove", "pointerdown", "keydown"]) {
    addEventListener(input, noteInput, { capture: true, passive: true });
  }
}

/** Makes the visitor a guest of that name, unless they are signed in already. */
export async function ensureSignedIn(name: string, invitation?: string) {
  const code = signUpCode.peek() || invitation;
  // Another tab may have signed in since, and a new guest would replace that session.
  await loadSession();
  if (!me.peek()) await changeSession("POST", "/guests", { name, code }, { keepsDrafts: true });
}

export function register(account: NewAccount) {
  return changeSession("POST", "/accounts", account);
}

export function signIn(credentials: Credentials) {
  return changeSession("POST", "/sessions", credentials);
}

export function signOut() {
  return changeSession("DELETE", "/sessions");
}

export async function changeAccount(account: AccountChange) {
  setCurrentUser(await send<OwnAccount>("PATCH", "/me", account));
}

export async function changeEmail(change: EmailChange) {
  setCurrentUser(await send<OwnAccount>("PUT", "/me/email", change));
}

export async function becomeAdmin(token: string) {
  setCurrentUser(await send<OwnAccount>("POST", "/admin/setup", { token }));
}

export function signInByLink(link: UseLinkRequest) {
  return changeSession("POST", "/sessions/link", link);
}

export function changePassword(change: PasswordChange) {
  return changeSession("PUT", "/me/password", change);
}

export function deleteAccount(password: string) {
  return changeSession("DELETE", "/me", { password });
}

/** Sends a request that sets or clears the cookie. Every such request must go through here. */
async function changeSession(
  method: string,
  path: string,
  body?: object,
  { keepsDrafts = false } = {},
) {
  const settle = () => announceChange(Date.now());
  announceChange(Date.now() + LONGEST_CHANGE_MS);
  addEventListener("pagehide", settle);
  try {
    setCurrentUser((await send<OwnAccount | undefined>(method, path, body)) ?? null, keepsDrafts);
    signUpCode.value = "";
    wasAskedForCode.value = false;
  } catch (error) {
    if (error instanceof RequestFailedError && asksForCode(error.failure))
      wasAskedForCode.value = true;
    throw error;
  } finally {
    removeEventListener("pagehide", settle);
    settle();
  }
}

function setCurrentUser(person: OwnAccount | null, keepsDrafts = false) {
  batch(() => {
    switchStorageOwner(person?.id ?? null, keepsDrafts);
    if (JSON.stringify(person) !== JSON.stringify(me.peek())) me.value = person;
  });
}

/** This tab's own copy, for a browser that blocks storage. */
let announced = 0;

/** Tells every tab when the session last changed, or by when a change under way will have ended. */
function announceChange(time: number) {
  announced = time;
  writeStorage(() => localStorage, SESSION_KEY, time);
}

function settledAt(): number {
  return Number(readStorage(() => localStorage, SESSION_KEY) ?? announced);
}
