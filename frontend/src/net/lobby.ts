// The search for an opponent. It goes on across pages and reloads, in the tab that began it.

import { computed, effect, signal } from "@preact/signals";
import { storedInTab } from "../ui/browserStorage";
import type { ErrorBody, MatchmakingMessage } from "./protocol";
import { ReconnectingSocket } from "./ReconnectingSocket";
import { me } from "./session";
import { unopenedGame } from "./waitingGames";

type OpponentSearch = {
  /** The query string of the lobby's address, which names a subject or a language. */
  query: string;
  since: number;
};

type MatchmakingState = { others?: number; problem?: ErrorBody };

const account = computed(() => me.value?.id);
const ownSearch = computed(() =>
  account.value ? storedInTab<OpponentSearch | null>("lobby", null) : undefined,
);
const connection = signal<ReconnectingSocket<MatchmakingMessage> | undefined>(undefined);

export const opponentSearch = computed(() => ownSearch.value?.value ?? null);
export const lobbyState = signal<MatchmakingState>({});
export const isLobbyOnline = computed(() => connection.value?.online.value ?? true);

export function startSearch(query: string) {
  const own = ownSearch.peek();
  if (!own || own.peek()?.query === query || unopenedGame.peek()) return;
  lobbyState.value = {};
  own.value = { query, since: Date.now() };
}

export function stopSearch() {
  const own = ownSearch.peek();
  if (own) own.value = null;
}

export function keepSearching() {
  // Nobody should be paired while another game calls them.
  effect(() => void (unopenedGame.value && stopSearch()));
  const query = computed(() => opponentSearch.value?.query);
  effect(() => {
    if (query.value === undefined) return;
    const socket = new ReconnectingSocket<MatchmakingMessage>({
      path: () => `/lobby/socket${query.peek()}`,
      // A pairing needs no more than this, since its game arrives as a call.
      onMessage: (message) => {
        if (message.type === "waiting" || message.type === "refused") lobbyState.value = message;
        if (message.type === "paired" || message.type === "refused") stopSearch();
      },
    });
    connection.value = socket;
    return () => socket.close();
  });
}
