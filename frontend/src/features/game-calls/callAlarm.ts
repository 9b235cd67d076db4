// Draws attention to a call: in the tab's title and, from a background tab, with a short sound.

import { useEffect } from "preact/hooks";
import { urgentTitle } from "../../ui/router";

/** Leaves another tab the time to open the game, so that no sound is needed. */
const SOUND_DELAY_MS = 1000;
const NOTES_HERTZ = [660, 880];
const NOTE_SECONDS = 0.18;

export function useCallAlarm(call: { game: string; title: string } | undefined) {
  useEffect(() => {
    urgentTitle.value = call && `● ${call.title}`;
    return () => {
      urgentTitle.value = undefined;
    };
  }, [call?.title]);
  useEffect(() => {
    if (!call) return;
    const timer = setTimeout(() => document.hasFocus() || chime(), SOUND_DELAY_MS);
    return () => clearTimeout(timer);
  }, [call?.game]);
}

/** A browser keeps a page silent until its visitor has clicked or typed in it. */
function chime() {
  const audio = new AudioContext();
  const volume = new GainNode(audio, { gain: 0.1 });
  volume.connect(audio.destination);
  for (const [index, frequency] of NOTES_HERTZ.entries()) {
    const note = new OscillatorNode(audio, { frequency });
    note.connect(volume);
    note.start(index * NOTE_SECONDS);
    note.stop((index + 1) * NOTE_SECONDS);
  }
  setTimeout(() => audio.close(), 2000);
}
