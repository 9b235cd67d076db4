// The leaderboard and the achievements, in English.

export const leaderboard = {
  none: "Nobody is here yet.",
  rating: {
    title: "Rating",
    text: "The rating comes from duels in the lobby and in tournaments. You are listed after you have played three different opponents. A question mark means that the rating is based on few games.",
    start: "Find an opponent.",
  },
  achievements: {
    title: "Achievements",
    text: "For good testing, in any game and in the puzzles.",
    start: "Earn your first against the computer.",
  },
};

export const achievements = {
  first_kill: { name: "First blood", text: "Kill a live mutant." },
  boundary_kill: {
    name: "On the edge",
    text: "Kill a mutant that moves a boundary, such as < to <=.",
  },
  panic_kill: {
    name: "Panic expected",
    name_java: "Exception expected",
    text: "Kill a mutant with a test that expects a panic.",
    text_java: "Kill a mutant with a test that expects an exception.",
  },
  triple_kill: { name: "Three in one", text: "Kill three mutants with one test." },
  foresight: {
    name: "Foresight",
    text: "Kill a mutant with a test that you wrote before it was planted.",
  },
  full_coverage: {
    name: "No line left out",
    text: "Cover every line of a subject with your own tests.",
  },
  right_claim: {
    name: "Nothing to kill",
    text: "Claim a mutant that the referee proves equivalent.",
  },
  refutation: { name: "Counterexample", text: "Refute a claim." },
  fair_play: { name: "Fair play", text: "Accept a claim that the referee proves right." },
  blind_spot: {
    name: "Blind spot",
    text: "Plant a killable mutant whose change the tests run without killing it.",
  },
  decider: { name: "Cool head", text: "Give the right answer in a decider." },
  beat_expert: {
    name: "Better than the machine",
    text: "Win a whole duel against the expert computer.",
  },
  first_puzzle: { name: "First step", text: "Solve a puzzle." },
  three_stars: { name: "Star pupil", text: "Solve ten puzzles with full stars." },
  chapter: { name: "Chapter closed", text: "Solve every puzzle of a chapter." },
  course: { name: "Graduate", text: "Solve every puzzle." },
};
