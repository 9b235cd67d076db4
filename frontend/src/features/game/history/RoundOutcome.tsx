// How a round or a mutant's life ended: the outcome, the points, and the reason.

import type { ComponentChildren } from "preact";
import { t } from "../../../i18n";
import { signed } from "../../../i18n/format";
import type { DuelRound, GameView, MutantView, RoundEnding, Seat } from "../../../net/protocol";
import { Icon } from "../../../ui/Icon";
import { MutantIcon } from "../../../ui/MutantIcon";
import { type ColourTone, Waiting } from "../../../ui/Notice";
import { TruncatedName } from "../../../ui/PersonName";
import { iconStateOf, mutantOf, nameOf } from "../gameView";
import "./history.css";

type Props = { view: GameView; round: DuelRound; children?: ComponentChildren };

export function RoundOutcome({ view, round, children }: Props) {
  const mutant = mutantOf(view, round.mutant);
  const names = { attacker: nameOf(view, round.attacker), defender: nameOf(view, round.defender) };
  const earnings = round.points && [
    { seat: round.attacker, points: round.points.attacker },
    { seat: round.defender, points: round.points.defender },
  ];
  const text = t(`outcomes.how.${endingCause(view, round)}`, names);
  return (
    <OutcomeBanner {...{ view, mutant, text }} outcome={round} earnings={earnings ?? undefined}>
      {children}
    </OutcomeBanner>
  );
}

type RoundOutcomeBannerProps = Omit<Props, "round"> & {
  mutant: MutantView | undefined;
  outcome: CorrectedRoundEnding;
  /** None while the points wait for the referee. */
  earnings: { seat: Seat; points: number }[] | undefined;
  text: string;
};

export function OutcomeBanner({
  view,
  mutant,
  outcome,
  earnings,
  text,
  children,
}: RoundOutcomeBannerProps) {
  const face = mutant ? (
    <MutantIcon state={iconStateOf(mutant)} size={64} />
  ) : (
    <Icon name="flag" size={48} />
  );
  return (
    <Banner tone={endingTone(outcome)} face={face} faceKey={`${mutant?.id}${outcome.correction}`}>
      <div class="row">
        <h2 class="tone-text">{endingTitle(outcome)}</h2>
        {earnings?.map((earned) => <PointsChip key={earned.seat} view={view} {...earned} />) ?? (
          <small>
            <Waiting>{t("outcomes.refereeing")}</Waiting>
          </small>
        )}
      </div>
      <p class="small">{text}</p>
      {children}
    </Banner>
  );
}

/** A new `faceKey` makes the face pop up again. */
type RoundBannerProps = Record<"face" | "children", ComponentChildren> & {
  tone?: ColourTone;
  faceKey?: string;
};

/** A large picture, with a headline and its explanation beside it. */
export function Banner({ tone, face, faceKey, children }: RoundBannerProps) {
  return (
    <div class="banner" data-tone={tone}>
      <div class="banner-face" key={faceKey}>
        {face}
      </div>
      <div class="stack banner-text">{children}</div>
    </div>
  );
}

export function PointsChip({ view, seat, points }: { view: GameView; seat: Seat; points: number }) {
  return (
    <span class="chip points-chip" data-tone={points ? undefined : "neutral"}>
      <TruncatedName name={nameOf(view, seat)} /> <b>{points ? signed(points) : "+0"}</b>
    </span>
  );
}

/** What a duel's round and a mutant's life in a battle have in common. */
type CorrectedRoundEnding = Pick<DuelRound, "ending" | "correction">;

export function endingTitle({ ending, correction }: CorrectedRoundEnding): string {
  return t(`outcomes.ending.${correction ?? ending ?? "playing"}`);
}

export function endingTone({ ending, correction }: CorrectedRoundEnding): ColourTone {
  if (correction) return "referee";
  return ending ? TONES[ending] : "accent";
}

const TONES: Record<RoundEnding, ColourTone> = {
  no_attack: "neutral",
  killed_on_arrival: "defend",
  killed: "defend",
  survived: "attack",
  claim_accepted: "defend",
  claim_refuted: "attack",
  abandoned: "neutral",
};

/** What caused the ending, as a key of the catalogue. */
function endingCause(view: GameView, { number, ending, correction, claim }: DuelRound) {
  const late = view.turns.findLast((turn) => turn.round === number)?.ended_by === "clock";
  if (correction && correction !== "void") return correction;
  if (claim?.end === "out_of_tries" || claim?.end === "out_of_time") return claim.end;
  if (late && (ending === "no_attack" || ending === "survived")) return `${ending}_late` as const;
  return ending ?? "abandoned";
}
