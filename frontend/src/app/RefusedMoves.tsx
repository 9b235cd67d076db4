// Tells a player, on whatever page they are, of a refused move that its own page could not show.

import { t } from "../i18n";
import { explainWithPlace } from "../i18n/refusal";
import { dismiss, unseenRefusals } from "../net/outbox";
import { Button } from "../ui/Button";
import { Notice, Prose } from "../ui/Notice";
import { address } from "../ui/router";
import "./refused-moves.css";

export function RefusedMoves() {
  if (unseenRefusals.value.length === 0) return null;
  return (
    <div class="refused-moves stack tight">
      {unseenRefusals.value.map(({ request: { key, source }, page, trouble }) => (
        <Notice key={key} tone="attack" icon="alert" alert>
          <p>
            <b>{t("bench.unplayed.title")}</b> <Prose text={explainWithPlace(trouble)} />
          </p>
          {source && (
            <details>
              <summary>{t("bench.unplayed.source")}</summary>
              <pre>{source}</pre>
            </details>
          )}
          <div class="row">
            {page !== address.value.pathname && (
              <a class="button small" href={page}>
                {t("bench.unplayed.open")}
              </a>
            )}
            <Button look="small quiet" onClick={() => dismiss(key)}>
              {t("bench.unplayed.dismiss")}
            </Button>
          </div>
        </Notice>
      ))}
    </div>
  );
}
