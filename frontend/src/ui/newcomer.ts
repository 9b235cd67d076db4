// Whether this browser has yet to see a game through. Until then, games are guided.

import { preference } from "./browserStorage";

export const isNewcomer = preference("newcomer", true);
