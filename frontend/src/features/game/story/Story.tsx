// All that happened to one mutant: its diff, the tests that it met, the claim, and the time spent.

import { Code, Diff } from "../../../editor/Code";
import { Failed } from "../../../editor/Failed";
import { t } from "../../../i18n";
import { minutes } from "../../../i18n/format";
import type { GameView, Meeting, MutantView, Opinion, Round, Turn } from "../../../net/protocol";
import { Creature } from "../../../ui/Creature";
import { Icon } from "../../../ui/Icon";
import { Notice } from "../../../ui/Notice";
import { creatureOf, mutantOf, mutantTitle, nameOf, testOf } from "../reading";
import { Finding } from "./Finding";
import { Earned, Verdict } from "./Verdict";

export function RoundStory({ view, round }: { view: GameView; round: Round }) {
  const mutant = mutantOf(view, round.mutant);
  return (
    <div class="stack">
      <Verdict view={view} round={round} />
      {mutant && <MutantDiff view={view} mutant={mutant} />}
      {round.claim && <Claim name={nameOf(view, round.defender)} opinion={round.claim} />}
      {mutant && <Evidence view={view} mutant={mutant} />}
      <Times view={view} turns={view.turns.filter((turn) => turn.round === round.number)} />
    </div>
  );
}

export function DeciderStory({ view, mutant }: { view: GameView; mutant: MutantView }) {
  const seats = view.decider?.players ?? [];
  const found = mutant.finding?.finding === "equivalent" ? "equivalent" : "killable";
  const told = mutant.proof_withdrawn ? "withdrawn" : found;
  const truth = mutant.finding_withheld ? "withheld" : told;
  return (
    <div class="stack">
      <div class="verdict" data-tone="referee">
        <div class="verdict-face">
          <Creature state={creatureOf(mutant)} size={64} />
        </div>
        <div class="verdict-text">
          <div class="row">
            <h2 class="toned">{t(`story.decider.${truth}`)}</h2>
            {seats.map(({ points }, seat) => (
              <Earned key={seat} view={view} seat={seat} points={points ?? 0} />
            ))}
          </div>
          {seats.map(({ answer }, seat) => (
            <p key={seat} class="small">
              {t(`story.decider.${answer?.answer ?? "unanswered"}`, { name: nameOf(view, seat) })}
            </p>
          ))}
        </div>
      </div>
      <MutantDiff view={view} mutant={mutant} />
      <Evidence view={view} mutant={mutant} />
      <Times view={view} turns={view.turns.filter((turn) => turn.kind === "decide")} />
    </div>
  );
}

export function MutantDiff({ view, mutant }: { view: GameView; mutant: MutantView }) {
  return (
    <section class="stack tight">
      <h3>{mutantTitle(mutant)}</h3>
      {mutant.source && <Diff subject={view.subject.source} mutant={mutant.source} context={2} />}
      {mutant.miss && <p class="small">{t(`miss.suite.${mutant.miss}`)}</p>}
    </section>
  );
}

export const REASONS = ["never_reached", "state_never_differs", "difference_never_shows"] as const;

type ClaimProps = { name: string; opinion: Opinion; children?: string };

export function Claim({ name, opinion, children }: ClaimProps) {
  const known = REASONS.find((reason) => reason === opinion.reason);
  return (
    <Notice tone="accent" icon="equal">
      <p>
        <b>{t("story.claimed", { name })}</b>{" "}
        {opinion.reason && <q>{known ? t(`claim.reason.${known}`) : opinion.reason}</q>}{" "}
        {opinion.difficulty && t("story.difficulty", { level: opinion.difficulty })} {children}
      </p>
    </Notice>
  );
}

export function Evidence({ view, mutant }: { view: GameView; mutant: MutantView }) {
  const isDecider = mutant.id === view.decider?.mutant;
  // A kill on arrival is told by its first killer; the rest of the suite adds nothing.
  const meetings = mutant.meetings.filter(
    ({ test, outcome }) => outcome.status !== "killed" || test === mutant.killed_by || isDecider,
  );
  return (
    <>
      {meetings.length > 0 && (
        <section class="stack tight">
          <h3>{t("story.tests")}</h3>
          {meetings.map((meeting) => (
            <Met key={`${mutant.id}-${meeting.test}`} view={view} meeting={meeting} />
          ))}
        </section>
      )}
      {mutant.finding_withheld && (mutant.killed_by === null || isDecider) && (
        <Notice tone="referee" icon="referee">
          <p>{t("story.finding.withheld")}</p>
        </Notice>
      )}
      {mutant.finding && (mutant.killed_by === null || isDecider) && (
        <Finding
          finding={mutant.finding}
          replacesProof={mutant.proof_withdrawn}
          maxCalls={view.settings.max_calls}
        />
      )}
    </>
  );
}

function Met({ view, meeting: { test: id, outcome, miss } }: { view: GameView; meeting: Meeting }) {
  const test = testOf(view, id);
  const kill = outcome.status === "killed" ? outcome : undefined;
  if (!test?.source) return null;
  return (
    <details class="met" open={!!kill} data-tone={kill ? "defend" : "neutral"}>
      <summary>
        <code>{test.name}</code>{" "}
        <span class="chip">
          <Icon name={kill ? "check" : "close"} size={12} />
          {t(kill ? "story.kills" : "story.misses")}
        </span>{" "}
        <span class="muted">
          {t(`story.by.${test.purpose}`, { name: nameOf(view, test.author) })}{" "}
          {miss && t(`miss.test.${miss}`)}
        </span>
      </summary>
      <div class="stack tight">
        <Code source={test.source} failedLine={kill?.test_line} />
        {kill && <Failed source={test.source} failure={kill} quote={false} />}
      </div>
    </details>
  );
}

function Times({ view, turns }: { view: GameView; turns: Turn[] }) {
  const longest = Math.max(...view.turns.map((turn) => turn.spent_ms), 1);
  if (turns.length === 0) return null;
  return (
    <section class="stack tight">
      <h3>{t("story.time")}</h3>
      <ul class="times small">
        {turns.map(({ seat, kind, spent_ms, ended_by }) => (
          <li key={`${seat}${kind}`} data-tone={TASK_TONES[kind]}>
            <span class="clipped">{t(`story.spent.${kind}`, { name: nameOf(view, seat) })}</span>
            <span class="times-bar" style={{ width: `${(100 * spent_ms) / longest}%` }} />
            <b>
              {ended_by === "clock" && `${t("story.timed_out")} · `}
              {minutes(spent_ms)}
            </b>
          </li>
        ))}
      </ul>
    </section>
  );
}

export const TASK_TONES = {
  attack: "attack",
  defend: "defend",
  answer: "accent",
  decide: "referee",
} as const;
