// Starts the app.

import { followTournaments } from "./net/tournaments";
import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/controls.css";
import "./ui/creatures.css";
import "./ui/panels.css";
import { render } from "preact";
import { App } from "./app/App";
import { speak } from "./i18n";
import { listenForCalls } from "./net/calls";
import { followCampaigns } from "./net/campaigns";
import { keepSearching } from "./net/lobby";
import { followOutbox } from "./net/outbox";
import { followSession, loadSession } from "./net/session";
import { address, followLinks, showTitles } from "./ui/router";

followLinks();
showTitles();
followCampaigns();
followTournaments();
followSession();
listenForCalls();
keepSearching();
followOutbox();
Promise.all([speak(), loadSession()]).then(() => {
  render(<App />, document.body);
  // A page can show drafts without a request, which would have told of an ended session.
  let shown = address.peek();
  address.subscribe((next) => {
    if (next !== shown) loadSession();
    shown = next;
  });
});
