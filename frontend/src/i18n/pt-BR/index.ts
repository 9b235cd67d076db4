// The Brazilian Portuguese catalogue.

import type { en } from "../en";
import * as accounts from "./accounts";
import * as battle from "./battle";
import * as calls from "./calls";
import * as campaigns from "./campaigns";
import * as classes from "./classes";
import * as editor from "./editor";
import * as fields from "./fields";
import * as game from "./game";
import * as judging from "./judging";
import * as offers from "./offers";
import * as pages from "./pages";
import * as projects from "./projects";
import * as puzzles from "./puzzles";
import * as reduction from "./reduction";
import * as refusals from "./refusals";
import * as reports from "./reports";
import * as rewards from "./rewards";
import * as server from "./server";
import * as setup from "./setup";
import * as story from "./story";
import * as tournaments from "./tournaments";

export const ptBR: typeof en = {
  ...pages,
  ...editor,
  ...fields,
  ...setup,
  ...offers,
  ...game,
  ...battle,
  ...calls,
  ...rewards,
  ...puzzles,
  ...projects,
  ...campaigns,
  ...judging,
  ...reports,
  ...reduction,
  ...tournaments,
  ...classes,
  ...accounts,
  ...server,
  ...story,
  ...refusals,
};
