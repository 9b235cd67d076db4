// Whether this browser has yet to see a game through. Until then, games are guided.

import { preference } from "./stored";

export const newcomer = preference("newcomer", true);
