// Time that runs out, by the server's clock.

import { t } from "../../../i18n";
import { clockTime } from "../../../i18n/format";
import type { GameConnection } from "../../../net/GameConnection";
import { useNow } from "../../../ui/browserState";

const HURRY_MS = 20_000;

type Props = {
  connection: GameConnection;
  until: number | null | undefined;
  stoppedAt?: number | null;
};

export function GameClock({ connection, until, stoppedAt }: Props) {
  useNow();
  const left = until ? until - (stoppedAt ?? connection.now()) : undefined;
  return (
    <div
      class={left !== undefined && left < HURRY_MS && !stoppedAt ? "clock hurry" : "clock"}
      role="timer"
      aria-label={t(left === undefined ? "game.no_clock" : "game.clock")}
    >
      {left === undefined ? "–:––" : clockTime(left)}
    </div>
  );
}

type CountdownProps = {
  connection: GameConnection;
  until: number;
  format: (time: string) => string;
};

/** A sentence with the time left in it. */
export function Countdown({ connection, until, format }: CountdownProps) {
  useNow();
  return <>{format(clockTime(until - connection.now()))}</>;
}
