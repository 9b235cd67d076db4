// One file with its mutants in the gutter, those of a chosen line, and a button to play on it.

import { useMemo } from "preact/hooks";
import type { MutantMarker } from "../../editor/annotations";
import { applyMutant } from "../../editor/applyMutant";
import { Editor } from "../../editor/Editor";
import { t } from "../../i18n";
import { API_ROOT, send } from "../../net/http";
import type { CreatedGame, NewGame, ProjectMutant, ProjectSourceFile } from "../../net/protocol";
import { asksForCode, ensureSignedIn } from "../../net/session";
import { Button } from "../../ui/Button";
import { GuestForm } from "../../ui/GuestForm";
import { useGuestName } from "../../ui/GuestNameField";
import { Waiting } from "../../ui/Notice";
import { ErrorMessage, Loaded, useAction, useGet } from "../../ui/requests";
import { navigate } from "../../ui/router";
import { ImpactChip, isAlive, MutantChange, STATUS_TONES } from "./mutantDisplay";

type AnnotatedFileProps = {
  project: string;
  picked: string | undefined;
  onPick: (id?: string) => void;
};

/** `version` changes with each run's results. */
type Props = AnnotatedFileProps & { name: string; version: number };
export function FileView({ name, version, ...picking }: Props) {
  const path = `/projects/${picking.project}/source?${new URLSearchParams({ path: name })}`;
  const file = useGet<ProjectSourceFile>(path, [version]);
  return (
    <div class="stack tight">
      <Loaded from={file}>{(file) => <AnnotatedFile file={file} {...picking} />}</Loaded>
    </div>
  );
}

const STATES = { defend: "dead", referee: "equivalent", attack: "live" } as const;

function AnnotatedFile({
  file,
  project,
  picked,
  onPick,
}: AnnotatedFileProps & { file: ProjectSourceFile }) {
  const { path: name, text: source, mutants } = file;
  const mutant = mutants.find(({ id }) => id === picked);
  const annotations = useMemo(() => {
    // The last marker of a line is the one drawn. Where some survive, only those are counted.
    const alive = new Set(mutants.filter(isAlive).map(({ line }) => line));
    const markers = Object.entries(STATES).flatMap(([tone, state]) =>
      mutants
        .filter(
          (mutant) =>
            STATUS_TONES[mutant.status] === tone && (isAlive(mutant) || !alive.has(mutant.line)),
        )
        .map(({ line, original, replacement }): MutantMarker => {
          const label = `${original} → ${replacement}`;
          return { line, state, label, active: line === mutant?.line };
        }),
    );
    return { subject: source, markers };
  }, [file, mutant]);
  const survivors = mutants.filter(isAlive);
  const next = survivors.find((survivor) => survivor.line > (mutant?.line ?? 0)) ?? survivors[0];
  const pickLine = (line: number) => {
    const here = (mutant: ProjectMutant) => mutant.line === line;
    onPick((survivors.find(here) ?? mutants.find(here))?.id);
  };
  const guest = useGuestName();
  const creating = useAction();
  const play = async () => {
    await ensureSignedIn(guest.value);
    const game: NewGame = { mode: "duel", source };
    navigate(`/games/${(await send<CreatedGame>("POST", "/games", game)).id}`);
  };
  return (
    <>
      <div class="row spread">
        <h2 class="breakable">{name}</h2>
        <div class="row">
          <Button
            look="small"
            icon="next"
            disabledReason={!next && t("projects.no_survivors")}
            onClick={() => onPick(next?.id)}
          >
            {t("projects.file.next")}
          </Button>
          <Button look="small" icon="play" onClick={() => creating.run(play)}>
            {t("projects.file.play")}
          </Button>
        </div>
      </div>
      {creating.busy && <Waiting>{t("projects.file.checking")}</Waiting>}
      {asksForCode(creating.problem) ? (
        <GuestForm onEntered={() => creating.run(play)} />
      ) : (
        <ErrorMessage error={creating.problem}>
          <p class="small">{t("projects.file.not_alone")}</p>
        </ErrorMessage>
      )}
      <div class="editor-frame project-code">
        <Editor
          label={t(mutant ? "code.mutant" : "code.subject")}
          value={mutant ? applyMutant(source, mutant) : source}
          annotations={annotations}
          revealLine={mutant?.line}
          onMarker={pickLine}
        />
      </div>
      {mutant ? (
        <section class="card stack tight line-mutants">
          <h3 class="small-caps">{t("code.line", { line: mutant.line })}</h3>
          <ul class="project-mutants">
            {mutants
              .filter(({ line }) => line === mutant.line)
              .map((other) => (
                <li key={other.id}>
                  <button
                    type="button"
                    class="pickable"
                    aria-pressed={other === mutant}
                    onClick={() => onPick(other.id)}
                  >
                    <MutantChange mutant={other} />
                    <ImpactChip mutant={other} />
                  </button>
                </li>
              ))}
          </ul>
          <MutantStatusText project={project} mutant={mutant} />
        </section>
      ) : (
        <p class="muted small">{t("projects.file.pick")}</p>
      )}
    </>
  );
}

function MutantStatusText({ project, mutant }: { project: string; mutant: ProjectMutant }) {
  const { id, status, kills, reason, duplicate_of } = mutant;
  const tests = kills.map(({ test }) => test).join(", ");
  const fate = reason && (status === "killed" || status === "timeout") ? "breaks_tests" : status;
  return (
    <p class="small breakable">
      {t(`projects.fate.${fate}`, { tests, reason })}{" "}
      {duplicate_of && `${t("projects.duplicate", { id: duplicate_of })} `}
      <a href={`${API_ROOT}/projects/${project}/downloads/${encodeURIComponent(id)}.diff`}>
        {t("projects.file.patch")}
      </a>
    </p>
  );
}
