// Whether the visitor has been in a tournament, for the site's navigation.

import { computed, signal } from "@preact/signals";
import { get } from "./http";
import type { TournamentListEntry } from "./protocol";
import { me } from "./session";

export const hasTournaments = signal(false);

export function followTournaments() {
  computed(() => me.value?.id).subscribe(async (id) => {
    hasTournaments.value = false;
    const own = id ? await get<TournamentListEntry[]>("/tournaments").catch(() => []) : [];
    hasTournaments.value ||= own.length > 0;
  });
}
