// Tells a player, on whatever page they are, of a refused move that its own page could not show.

import { t } from "../i18n";
import { errorTextWithPlace } from "../i18n/errorText";
import { dismissMove, unseenRefusals } from "../net/MoveOutbox";
import { Button } from "../ui/Button";
import { Notice, TextWithCode } from "../ui/Notice";
import { currentUrl } from "../ui/router";
import "./refused-moves.css";

export function RefusedMoves() {
  if (unseenRefusals.value.length === 0) return null;
  return (
    <div class="refused-moves stack tight">
      {unseenRefusals.value.map(({ request: { key, source }, page, trouble }) => (
        <Notice key={key} tone="attack" alert>
          <p>
            <b>{t("workbench.unplayed.title")}</b>{" "}
            <TextWithCode text={errorTextWithPlace(trouble)} />
          </p>
          {source && (
            <details>
              <summary>{t("workbench.unplayed.source")}</summary>
              <pre class="wrapped-output">{source}</pre>
            </details>
          )}
          <div class="row">
            {page !== currentUrl.value.pathname && (
              <a class="button small" href={page}>
                {t("workbench.unplayed.open")}
              </a>
            )}
            <Button look="small quiet" onClick={() => dismissMove(key)}>
              {t("workbench.unplayed.dismiss")}
            </Button>
          </div>
        </Notice>
      ))}
    </div>
  );
}
