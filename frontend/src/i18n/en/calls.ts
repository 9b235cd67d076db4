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
  duel: "You play {{name}}. The clocks start when you are both there.",
  battle: "The clock is running.",
  go: "Go to the game",
  later: "Later",
  decline: "Decline",
  call_off: {
    action: "Call it off",
    title: "Call off this duel?",
    text: "It will not be played, and counts for nobody.",
  },
  awaited: "{{name}} has been called. The clocks start when they open the duel.",
  veiled: "The change is hidden until the defender opens the duel.",
  may_leave: "You can go to other pages. You will be called when the game starts.",
};
