// The games that want the signed-in person. Every page listens, which also makes them present.

import { computed, effect, signal } from "@preact/signals";
import type { CallsMessage, GameCall } from "./protocol";
import { me } from "./session";
import { Socket } from "./socket";

/** Their games that are under way, and the rematches that they are offered. */
export const calls = signal<GameCall[]>([]);

/** The first game that has started and that they have not opened yet. */
export const unopenedGame = computed(() => calls.value.find(isUnopenedGame)?.game);

export function isUnopenedGame({ kind, opened }: GameCall): boolean {
  return !opened && kind !== "rematch_offer";
}

export function listenForCalls() {
  const account = computed(() => me.value?.id);
  effect(() => {
    calls.value = [];
    if (!account.value) return;
    const socket = new Socket<CallsMessage>({
      path: () => "/calls/socket",
      onMessage: (message) => {
        if (message.type === "calls") calls.value = message.calls;
      },
    });
    return () => socket.close();
  });
}
