// The campaigns that the visitor owns or has joined, and whether they may start one.

import { computed, signal } from "@preact/signals";
import { get, send } from "./http";
import type { CampaignList, CampaignView, NewCampaign } from "./protocol";
import { me } from "./session";

export const ownCampaigns = signal<CampaignList | undefined>(undefined);

export async function loadCampaigns(): Promise<CampaignList> {
  const list = await get<CampaignList>("/campaigns");
  ownCampaigns.value = list;
  return list;
}

/** Keeps the list that of whoever is signed in. Its own page says when it cannot be loaded. */
export function followCampaigns() {
  computed(() => me.value && `${me.value.id} ${me.value.email}`).subscribe((account) => {
    ownCampaigns.value = undefined;
    if (account) loadCampaigns().catch(() => {});
  });
}

/** Gives the new campaign's address. */
export async function createCampaign(campaign: NewCampaign): Promise<string> {
  return `/campaigns/${(await send<CampaignView>("POST", "/campaigns", campaign)).id}`;
}
