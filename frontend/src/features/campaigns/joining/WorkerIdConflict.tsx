// A link with a new worker id, in a browser that has already joined the campaign.

import { useEffect } from "preact/hooks";
import { t } from "../../../i18n";
import { signOut } from "../../../net/session";
import { ConfirmButton } from "../../../ui/Dialog";
import { Waiting } from "../../../ui/Notice";
import { ErrorMessage, useAction } from "../../../ui/requests";

type Props = {
  /** The campaign's address, without a worker id. */
  path: string;
  worker: string;
  /** Asks the server to give the id to the person who is signed in. */
  onJoin: () => Promise<void>;
};

export function WorkerIdConflict({ path, worker, onJoin }: Props) {
  const joining = useAction();
  const leaving = useAction();
  useEffect(() => void joining.run(onJoin), []);
  if (!joining.problem) return <Waiting />;
  return (
    <>
      <ErrorMessage error={leaving.problem ?? joining.problem} />
      <div class="row">
        {joining.problem.code === "other_worker" && (
          <ConfirmButton
            look="primary"
            action={t("campaigns.other_worker.action", { worker })}
            title={t("campaigns.other_worker.title")}
            text={t("campaigns.other_worker.text")}
            onConfirm={() => leaving.run(signOut)}
          />
        )}
        <a class="button quiet" href={path}>
          {t("campaigns.other_worker.stay")}
        </a>
      </div>
    </>
  );
}
