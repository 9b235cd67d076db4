// The games that wait for the signed-in person. Every page listens, which also makes them present.

import { computed, effect, signal } from "@preact/signals";
import type { CallsToGamesMessage, CallToGame } from "./protocol";
import { ReconnectingSocket } from "./ReconnectingSocket";
import { me } from "./session";

/** Their games that are under way, and the rematches that they are offered. */
export const gameCalls = signal<CallToGame[]>([]);

/** The first game that has started and that they have not opened yet. */
export const unopenedGame = computed(() => gameCalls.value.find(isUnopenedGame)?.game);

export function isUnopenedGame({ kind, opened }: CallToGame): boolean {
  return !opened && kind !== "rematch_offer";
}

export function listenForCalls() {
  const account = computed(() => me.value?.id);
  effect(() => {
    gameCalls.value = [];
    if (!account.value) return;
    const socket = new ReconnectingSocket<CallsToGamesMessage>({
      path: () => "/calls/socket",
      onMessage: (message) => {
        if (message.type === "calls") gameCalls.value = message.calls;
      },
    });
    return () => socket.close();
  });
}
