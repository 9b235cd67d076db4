// The visitor's own projects, and whether they may import more.

import { signal } from "@preact/signals";
import { get, send } from "./http";
import type { ProjectList } from "./protocol";

export const ownProjects = signal<ProjectList | undefined>(undefined);

export async function loadProjects(): Promise<ProjectList> {
  const list = await get<ProjectList>("/projects");
  ownProjects.value = list;
  return list;
}

/** Where the server cannot be reached, the notice stays. */
export function dismissNotice(id: string) {
  send("DELETE", `/projects/${id}/notice`).then(loadProjects).catch(console.warn);
}
