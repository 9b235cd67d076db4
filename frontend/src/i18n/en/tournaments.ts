// Tournaments, and games that a host steers, in English.

export const organised = {
  return: "Back to your game",
  qr: "QR code of the link",
  local:
    "Other devices cannot open this address. Start the server with `--listen 0.0.0.0:8080`, and open this page by the machine's name or IP address.",
  paused: "Paused",
  paused_text: "The host has stopped the clocks. You can go on writing.",
  stopped: "Ended by the host",
  next: "If there is a next game, it opens from here by itself.",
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
  title: "Tournaments",
  none: "None yet. A host's link or QR code takes you into one.",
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
      text: "Losers are out. A level duel goes to whoever spent less time defending.",
    },
  },
  setup: {
    title: "New tournament",
    format: "Format",
    create: "Create the tournament",
    duels: "Each duel",
    subjects: "Subjects, taken in turn. With none ticked, four easy ones.",
    pace: {
      label: "The next round starts",
      host: "On my word",
      auto: "By itself",
    },
    rounds: {
      label: "Rounds of the tournament",
      hint: "0 takes as many as the players need.",
    },
    break_seconds: {
      label: "Break, in seconds",
      hint: "Between rounds.",
    },
    grace_seconds: {
      label: "Wait for no-shows, in seconds",
      hint: "Then the player who is there wins.",
    },
    round_minutes: {
      label: "Limit of a round, in minutes",
      hint: "Then its duels end as they stand. 0 is no limit.",
    },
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
      "A duel that you are in goes on. You lose your next match, and are then out for good.",
  },
  you: {
    in: "You are in. Your duel opens here by itself. On any other page, you are called to it.",
    bye: "You have a bye in this round, which counts as a win.",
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
    text: "Its duels end as they stand, and whoever is still awaited loses.",
  },
  finish: {
    action: "Finish early",
    title: "Finish the tournament now?",
    text: "The standings are then final.",
  },
  delete: {
    action: "Delete",
    title: "Delete the tournament?",
    text: "Its standings go for good. Its games stay.",
  },
  award: {
    action: "Give the win",
    title: "Give {{name}} the win?",
    text: "This decides their match in the latest round, whatever its duel says.",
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
    "A win or a bye is 1 point, a draw ½. Ties go by opponents' points, then points scored in duels, then seed.",
  columns: {
    place: "#",
    player: "Player",
    points: "Points",
    buchholz: "Opponents",
    scored: "Scored",
  },
  ends: {
    called: "Waiting for both",
    playing: "Playing",
    played: "Played",
    tiebreak: "Won on time",
    bye_open: "Bye, once here",
    by_seed: "Level, won on seed",
    bye: "Bye",
    no_show: "No-show",
    ruled: "By the host",
  },
  kills: {
    title: "Latest kills",
    none: "None in this round yet.",
    one: "{{killer}} killed {{author}}'s mutant on line {{line}}",
  },
};
