// Tournaments, and games that a host steers, in English.

export const organised = {
  return: "Back to your game",
  qr: "QR code of the link",
  local:
    "Other devices cannot open this address. Start the server with `--listen 0.0.0.0:8080`, and open this page by the machine's name or IP address.",
  paused: "Paused",
  paused_text: "The host has stopped the clocks. You can go on writing.",
  stopped: "Ended by the host",
  next: "If there is a next game, it opens here automatically.",
  back: {
    classes: "Back to the class",
    tournaments: "Back to the tournament",
  },
  feed: {
    paused: "The host paused the game.",
    extended: "The host added time.",
    side_changed: "{{name}} changed sides.",
  },
};

export const tournaments = {
  none: "You are in no tournament yet. To join one, open its link or scan its QR code.",
  none_hosted: "None yet. Make one, and show its QR code to the room.",
  stages: {
    gathering: "Open",
    playing: "Playing",
    break: "Break",
    finished: "Finished",
  },
  now: {
    gathering: "Waiting for players",
    playing: "Round {{round}} of {{rounds}}",
    break: "Break after round {{round}} of {{rounds}}",
    finished: "Finished",
  },
  formats: {
    swiss: {
      name: "Swiss",
      text: "Everyone plays every round, against someone with about their score. Latecomers can join.",
    },
    knockout: {
      name: "Knockout",
      text: "Whoever loses is out. If a duel is tied, the player who spent less time defending wins.",
    },
  },
  setup: {
    title: "New tournament",
    format: "Format",
    create: "Create the tournament",
    duels: "Each duel",
    subjects: "Subjects, one for each round in turn. If you tick none, four easy ones are used.",
    pace: {
      label: "The next round starts",
      host: "When I start it",
      auto: "Automatically",
    },
    rounds: "Rounds of the tournament",
    rounds_hint: "With 0, it depends on the number of players.",
    break_seconds: "Break, in seconds",
    break_seconds_hint: "Between rounds.",
    grace_seconds: "Wait for missing players, in seconds",
    grace_seconds_hint: "After this time, the player who is there wins.",
    round_minutes: "Limit of a round, in minutes",
    round_minutes_hint: "After this time, duels end with their current scores. 0 means no limit.",
  },
  join: "Join the tournament",
  rejoin: "Come back in",
  play_too: "Play too",
  leave: {
    action: "Withdraw",
    title: "Withdraw from the tournament?",
    early: "You can come back in until it starts.",
    swiss: "A duel that you are in goes on. You miss each later round until you come back in.",
    knockout:
      "A duel that you are in goes on. You lose your next match, and cannot come back after that.",
  },
  you: {
    in: "You have joined. Your duel opens here automatically. On other pages, a notice leads you to it.",
    bye: "You have no opponent in this round (a bye), which counts as a win.",
    done: "You have no more duels to play. The results follow when the round ends.",
    out: "You are out. Open any duel below to watch it.",
    withdrawn:
      "You have withdrawn or missed a round, so you are not paired until you come back in.",
    removed: "The host has removed you from this tournament.",
  },
  missing_one: "{{count}} player is missing:",
  missing_other: "{{count}} players are missing:",
  start: "Start round {{number}}",
  freeze: "Freeze the board",
  reveal: {
    action: "Reveal the board",
    title: "Reveal the board now?",
    text: "The room sees the places, from the last up to the first.",
  },
  revealing: "Revealing the places, from the last up…",
  page: "Page {{page}} of {{pages}}",
  frozen: "Board frozen",
  host_sees: "Only you see the live board, on this page.",
  projector: "Open the projector",
  link: "The tournament's link",
  scan: "Scan to play",
  rulings: "Rulings on players",
  end_round: {
    action: "End the round",
    title: "End the round now?",
    text: "Its duels end with their current scores. Players who have not opened their duel lose.",
  },
  finish: {
    action: "Finish early",
    title: "Finish the tournament now?",
    text: "The standings are then final.",
  },
  delete: {
    action: "Delete",
    title: "Delete the tournament?",
    text: "Its standings are deleted permanently. Its games stay.",
  },
  award: {
    action: "Give the win",
    title: "Give {{name}} the win?",
    text: "They win their match in the latest round, whatever the result of the duel.",
  },
  remove: {
    action: "Remove",
    title: "Remove {{name}}?",
    text: "Their name leaves the board. They lose an open match, and cannot come back.",
  },
  winner: "{{name}} wins!",
  standings: "Standings",
  round: "Round {{number}}",
  withdrawn: "(out)",
  removed: "(removed)",
  tiebreaks:
    "A win or a round without an opponent (a bye) is 1 point, and a draw is ½. Ties are broken by the opponents' points, then by points scored in duels, then by the starting order.",
  columns: {
    place: "#",
    points: "Points",
    buchholz: "Opponents",
    scored: "Scored",
  },
  ends: {
    called: "Waiting for both",
    playing: "Playing",
    played: "Played",
    tiebreak: "Won on time",
    bye_open: "Bye, if present",
    by_seed: "Tied, won by starting order",
    bye: "Bye",
    no_show: "No-show",
    ruled: "Decided by the host",
  },
  kills: {
    title: "Latest kills",
    none: "None in this round yet.",
    one: "{{killer}} killed {{author}}'s mutant on line {{line}}",
  },
};
