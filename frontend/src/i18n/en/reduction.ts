// Smallest suites, subsumption, and the techniques that cut the cost of mutation.

export const reduction = {
  title: "Which tests mattered",
  waiting: "Looking for the smallest suite…",
  no_tests: "There are no tests yet, so there is no suite to reduce.",
  withheld_one:
    "{{count}} mutant is left out for now, since a running game has a mutant on its line.",
  withheld_other:
    "{{count}} mutants are left out for now, since running games have mutants on their lines.",
  no_kills: "No test kills a mutant, so there is nothing to compare. Write one that does.",
  kept_one: "{{count}} test of {{all}} keeps every kill ({{killed}}).",
  kept_other: "{{count}} tests of {{all}} keep every kill ({{killed}}).",
  proved: "It is proved that no smaller suite can do that.",
  bounded: "A smaller suite may exist, but it needs at least {{lower_bound}}.",
  download: "Download the smallest suite",
  first_kills:
    "This analysis stopped testing each mutant after its first kills. This suite keeps all those kills, but a smaller one may exist. The subsumption graph needs every kill.",
  run_full: "Run again and record every kill",
  ask_owner: "The project's owner can run it again with every kill recorded.",
  planted: "Planted by {{name}}",
  roles: {
    essential: { name: "Essential", text: "It is the only test that kills some mutant." },
    kept: { name: "In the smallest suite", text: "It is in the smallest suite that was found." },
    redundant: { name: "Redundant", text: "It adds no kill to the smallest suite." },
  },
  matrix: {
    title: "Kill matrix",
    tests: "Tests",
    summary_one: "{{count}} test kills {{killed}} of these {{mutants}} mutants.",
    summary_other: "{{count}} tests kill {{killed}} of these {{mutants}} mutants.",
    cut: "The picture has {{tests}} of the tests, and {{mutants}} of all {{all}} mutants.",
    proposed: "The referee wrote {{count}} of these tests, since finished games have left few.",
    killed: "Killed",
    survived: "Reached, but alive",
    unreached: "Not reached",
    dominator: "Dominator",
    equivalent: "Proved equivalent",
    point:
      "Each row is a test, and each column a mutant. Point at a column, or open a test by its name.",
  },
  graph: {
    title: "Subsumption graph",
    dominators_one:
      "Kill {{count}} dominator, and every mutant that these tests kill ({{killed}}) dies with it.",
    dominators_other:
      "Kill {{count}} dominators, and every mutant that these tests kill ({{killed}}) dies with them.",
    score: "Counting only dominators and living mutants, the score of {{plain}} becomes {{score}}.",
    reading:
      "Each node is a group of mutants that the same tests kill, and shows how many they are. A test that kills a node also kills every node that its lines lead down to. The squares on top are the dominators, which have no node above them. The hardest is on the left.",
    cut: "These are {{nodes}} of {{all}} nodes.",
    dominator_one: "Dominator, {{count}} mutant: {{mutant}}",
    dominator_other: "Dominator, {{count}} mutants, such as {{mutant}}",
    subsumed_one: "Subsumed, {{count}} mutant: {{mutant}}",
    subsumed_other: "Subsumed, {{count}} mutants, such as {{mutant}}",
    members: "Mutants of the chosen node",
    more: "And {{count}} more.",
  },
  methods: {
    title: "Methods compared",
    columns: {
      method: "Method",
      tests: "Tests",
      saved: "Reduction",
      killed: "Kills",
      dominators: "Dominator score",
      suite: "Suite",
    },
    best: "Simplification, local search and the exact method",
    exact: "Branch and bound",
    greedy: "Always the test that kills most of what is left",
    ge: "Essential tests, then greedy",
    gre: "Drops tests that another covers, then as ge",
    agc: "Coevolves tests and mutants, and may lose kills",
    optimal: "minimum",
    lost_one: "{{count}} lost",
    lost_other: "{{count}} lost",
    download: "Download",
  },
};

export const techniques = {
  title: "Cheaper mutation",
  waiting: "Trying each technique. The first time takes several seconds…",
  pool: "The full score is that of a pool of {{tests}} tests, which kills {{killed}} of {{mutants}} mutants.",
  reading:
    "An adequate suite takes tests from the pool in a random order, whenever one kills a further mutant of the technique. The figures are means of {{rounds}} such rounds.",
  columns: {
    technique: "Technique",
    mutants: "Mutants",
    runs: "Test runs",
    score: "Score it reports",
    suite: "Adequate suite",
    kept: "Full score kept",
    least_kept: "Worst round",
  },
  names: {
    full: "Default operators, strong kills",
    major: "Major's operators",
    selective: "Selective operators, with ABS and UOI",
    sample_half: "A random half",
    sample_quarter: "A random quarter",
    sample_tenth: "A random tenth",
    first_to_last: "Pairs, first to last",
    different_operators: "Pairs of different operators",
    random_pairs: "Random pairs",
    third_order: "Triples",
    functional: "Functional qualification",
    flexible_weak: "Flexible weak kills",
    weak: "Weak kills",
  },
};
