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
import { followCampaigns } from "./net/campaigns";
import { followSession, loadSession } from "./net/session";
import { address, followLinks } from "./ui/router";

followLinks();
followCampaigns();
followTournaments();
followSession();
Promise.all([speak(), loadSession()]).then(() => {
  render(<App />, document.body);
  // A page can show drafts without a request, which would have told of an ended session.
  let shown = address.peek();
  address.subscribe((next) => {
    if (next !== shown) loadSession();
    shown = next;
  });
});
