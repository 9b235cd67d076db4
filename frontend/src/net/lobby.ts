// The search for an opponent. It goes on across pages and reloads, in the tab that began it.

import { computed, effect, signal } from "@preact/signals";
import { storedInTab } from "../ui/stored";
import { unopenedGame } from "./calls";
import type { LobbyMessage, Problem } from "./protocol";
import { me } from "./session";
import { Socket } from "./socket";

type Search = {
  /** The query string of the lobby's address, which can name a subject. */
  query: string;
  since: number;
};

type LobbyState = { others?: number; problem?: Problem };

const account = computed(() => me.value?.id);
const ownSearch = computed(() =>
  account.value ? storedInTab<Search | null>("lobby", null) : undefined,
);
const connection = signal<Socket<LobbyMessage> | undefined>(undefined);

export const search = computed(() => ownSearch.value?.value ?? null);
export const lobby = signal<LobbyState>({});
export const isLobbyOnline = computed(() => connection.value?.online.value ?? true);

export function startSearch(query: string) {
  const own = ownSearch.peek();
  if (!own || own.peek()?.query === query || unopenedGame.peek()) return;
  lobby.value = {};
  own.value = { query, since: Date.now() };
}

export function stopSearch() {
  const own = ownSearch.peek();
  if (own) own.value = null;
}

export function keepSearching() {
  // Nobody should be paired while another game calls them.
  effect(() => void (unopenedGame.value && stopSearch()));
  const query = computed(() => search.value?.query);
  effect(() => {
    if (query.value === undefined) return;
    const socket = new Socket<LobbyMessage>({
      path: () => `/lobby/socket${query.peek()}`,
      // A pairing needs no more than this, since its game arrives as a call.
      onMessage: (message) => {
        if (message.type === "waiting" || message.type === "refused") lobby.value = message;
        if (message.type === "paired" || message.type === "refused") stopSearch();
      },
    });
    connection.value = socket;
    return () => socket.close();
  });
}
