// Values that outlive a reload, in the browser's storage.
//
// A lab's computer is shared, so all but the preferences belong to one person, and are deleted when
// that person is no longer the one who is signed in. A visitor without an account cannot sign out,
// so their values last only as long as the tab.

import { type ReadonlySignal, type Signal, signal } from "@preact/signals";

const PREFIX = "mutaduel.";
/** What the browser keeps for whoever uses it. None of it says anything about a person. */
const PREFERENCES = [
  "language",
  "programming-language",
  "theme",
  "single-keys",
  "test.way",
  "newcomer",
] as const;
/** When the session last changed. Other tabs watch it. */
export const SESSION_KEY = `${PREFIX}session`;

/** The id of the account that the personal values belong to. */
let owner: string | null = null;
const userChanges = signal(0);

/** Goes up whenever the person may have changed. What was built for the last one must go. */
export const userGeneration: ReadonlySignal<number> = userChanges;

/** A personal value. It starts from what was last stored under `key`, and stores every change. */
export function stored<T>(key: string, initial: T): Signal<T> {
  return storedIn(area, key, initial);
}

/** A personal value that other tabs do not share, and that ends with its tab. */
export function storedInTab<T>(key: string, initial: T): Signal<T> {
  return storedIn(() => sessionStorage, key, initial);
}

function storedIn<T>(area: StorageArea, key: string, initial: T): Signal<T> {
  const ownVisit = userChanges.peek();
  const value = signal(readStorage(area, personal(key)) ?? initial) as Signal<T>;
  // A page that is closing can still write, and that must not reach the next person.
  onChange(
    value,
    (next) => ownVisit === userChanges.peek() && writeStorage(area, personal(key), next),
  );
  return value;
}

/** A personal value that outlives its page. The function gives the current person's signal. */
export function storedAcrossPages<T>(key: string, initial: T): () => Signal<T> {
  let known: { visit: number; value: Signal<T> } | undefined;
  return () => {
    if (known?.visit !== userChanges.peek())
      known = { visit: userChanges.peek(), value: stored(key, initial) };
    return known.value;
  };
}

/**
 * Personal values that all tabs add to and follow. Each has its own place in the storage, so that
 * no tab overwrites what another has added.
 */
export function storedCollection<T>(name: string) {
  const all = signal<ReadonlyMap<string, T>>(new Map());
  const prefix = () => personal(`${name}.`);
  const note = (key: string, value: T | null) => {
    const next = new Map(all.peek());
    if (value === null) next.delete(key);
    else next.set(key, value);
    all.value = next;
  };
  const read = () => {
    const own = names(area).filter((place) => place.startsWith(prefix()));
    all.value = new Map(
      own.map((place) => [place.slice(prefix().length), readStorage(area, place) as T]),
    );
  };
  userChanges.subscribe(read);
  // A page that the browser has kept in its history has missed the other tabs' changes.
  addEventListener("pageshow", ({ persisted }) => persisted && read());
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(prefix())) note(key.slice(prefix().length), JSON.parse(newValue ?? "null"));
  });
  return {
    all: all as ReadonlySignal<ReadonlyMap<string, T>>,
    put(key: string, value: T) {
      writeStorage(area, prefix() + key, value);
      note(key, value);
    },
    remove(key: string) {
      forgetStored(`${name}.${key}`);
      note(key, null);
    },
  };
}

export function preference<T>(key: (typeof PREFERENCES)[number], initial: T): Signal<T> {
  const value = signal(readStorage(() => localStorage, PREFIX + key) ?? initial) as Signal<T>;
  onChange(value, (next) => writeStorage(() => localStorage, PREFIX + key, next));
  return value;
}

/** Forgets the personal value `key`, and every one whose key goes on from it after a dot. */
export function forgetStored(key: string) {
  remove(area, (name) => `${name}.`.startsWith(`${personal(key)}.`));
}

/**
 * Says who is signed in, and deletes what belongs to anyone else. With `keepsOwn`, a visitor who
 * had no account has just become this guest, and takes their values along.
 */
export function switchStorageOwner(account: string | null, keepsOwn = false) {
  const previous = owner;
  const oldPrefix = personal("");
  owner = account;
  const shared = [SESSION_KEY, ...PREFERENCES.map((key) => PREFIX + key)];
  const isOthers = (name: string) => !shared.includes(name) && !name.startsWith(personal(""));
  const isSameVisitor = keepsOwn && previous === null;
  if (isSameVisitor) {
    for (const name of names(() => sessionStorage).filter((name) => name.startsWith(oldPrefix))) {
      writeStorage(
        area,
        personal(name.slice(oldPrefix.length)),
        readStorage(() => sessionStorage, name),
      );
    }
  }
  remove(() => localStorage, isOthers);
  remove(() => sessionStorage, isOthers);
  if (previous !== account && !isSameVisitor) userChanges.value = userChanges.peek() + 1;
}

/** Merely naming a storage throws where the browser blocks it, so it is named inside each `try`. */
type StorageArea = () => Storage;

const area: StorageArea = () => (owner === null ? sessionStorage : localStorage);

function personal(key: string): string {
  return `${PREFIX}of.${owner ?? ""}.${key}`;
}

function onChange<T>(value: Signal<T>, react: (next: T) => void) {
  let last = value.peek();
  value.subscribe((next) => {
    if (next !== last) react(next);
    last = next;
  });
}

// Storage can be blocked or full. The page then works on, and only forgets on a reload.
export function readStorage(from: StorageArea, name: string): unknown {
  try {
    return JSON.parse(from().getItem(name) ?? "null");
  } catch {
    return null;
  }
}

export function writeStorage(to: StorageArea, name: string, value: unknown) {
  try {
    to().setItem(name, JSON.stringify(value ?? null));
  } catch (error) {
    console.warn(error);
  }
}

function names(of: StorageArea): string[] {
  try {
    return Object.keys(of()).filter((name) => name.startsWith(PREFIX));
  } catch {
    return [];
  }
}

function remove(from: StorageArea, isUnwanted: (name: string) => boolean) {
  for (const name of names(from).filter(isUnwanted)) from().removeItem(name);
}
