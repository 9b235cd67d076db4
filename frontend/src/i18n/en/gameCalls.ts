// Calls to games, and duels that wait for a player.

export const calls = {
  label: "Your games",
  title: {
    lab: "Your lab has started",
    tournament: "Your tournament duel is ready",
    duel: "Your duel is ready",
    battle: "Your battle has started",
    melee: "Your melee has started",
  },
  duel: "You play against {{name}}. The clocks start when you have both opened the duel.",
  battle: "The clock is running.",
  go: "Go to the game",
  later: "Later",
  decline: "Decline",
  call_off: {
    action: "Cancel the duel",
    title: "Cancel this duel?",
    text: "The duel will not be played, and nobody wins or loses.",
  },
  awaited: "We have notified {{name}}. The clocks start when they open the duel.",
  veiled: "The change is hidden until the defender opens the duel.",
  may_leave: "You can go to other pages. A notice will tell you when the game starts.",
};
