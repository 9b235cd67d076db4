// Smallest suites, subsumption, and the techniques that cut the cost of mutation.

export const reduction = {
  title: "Quais testes importaram",
  waiting: "Procurando a menor suíte…",
  no_tests: "Ainda não há testes, então não há suíte para reduzir.",
  withheld_one:
    "{{count}} mutante fica de fora por ora, pois uma partida em andamento tem um mutante na linha dele.",
  withheld_other:
    "{{count}} mutantes ficam de fora por ora, pois partidas em andamento têm mutantes nas linhas deles.",
  no_kills: "Nenhum teste mata um mutante, então não há o que comparar. Escreva um que mate.",
  kept_one: "{{count}} teste de {{all}} mantém todas as mortes ({{killed}}).",
  kept_other: "{{count}} testes de {{all}} mantêm todas as mortes ({{killed}}).",
  proved: "Está provado que nenhuma suíte menor consegue isso.",
  bounded: "Pode haver uma suíte menor, mas ela precisa de pelo menos {{lower_bound}}.",
  download: "Baixar a menor suíte",
  first_kills:
    "Esta análise parou nas primeiras mortes de cada mutante. A suíte mantém todas elas, mas pode haver uma menor, e o grafo de subsunção precisa de todas as mortes.",
  run_full: "Rodar de novo e registrar todas as mortes",
  ask_owner: "Quem importou o projeto pode rodá-lo de novo, registrando todas as mortes.",
  planted: "Plantado por {{name}}",
  roles: {
    essential: { name: "Essencial", text: "É o único teste que mata algum mutante." },
    kept: { name: "Na menor suíte", text: "Está na menor suíte encontrada." },
    redundant: { name: "Redundante", text: "Não acrescenta nenhuma morte à menor suíte." },
  },
  matrix: {
    title: "Matriz de mortes",
    tests: "Testes",
    summary_one: "{{count}} teste mata {{killed}} destes {{mutants}} mutantes.",
    summary_other: "{{count}} testes matam {{killed}} destes {{mutants}} mutantes.",
    cut: "A figura tem {{tests}} dos testes e {{mutants}} dos {{all}} mutantes.",
    proposed:
      "O árbitro escreveu {{count}} destes testes, pois as partidas encerradas deixaram poucos.",
    killed: "Morto",
    survived: "Alcançado, mas vivo",
    unreached: "Não alcançado",
    dominator: "Dominador",
    equivalent: "Equivalente, com prova",
    point:
      "Cada linha é um teste, e cada coluna, um mutante. Aponte para uma coluna ou abra um teste pelo nome.",
  },
  graph: {
    title: "Grafo de subsunção",
    dominators_one:
      "Mate {{count}} dominador, e todo mutante que estes testes matam ({{killed}}) morre com ele.",
    dominators_other:
      "Mate {{count}} dominadores, e todo mutante que estes testes matam ({{killed}}) morre com eles.",
    score: "Contando só dominadores e mutantes vivos, o escore de {{plain}} passa a {{score}}.",
    reading:
      "Cada nó é um grupo de mutantes que os mesmos testes matam, e mostra quantos são. Um teste que mata um nó também mata todo nó a que suas linhas descem. Os quadrados no topo são os dominadores, que não têm nó acima. O mais difícil fica à esquerda.",
    cut: "Estes são {{nodes}} de {{all}} nós.",
    dominator_one: "Dominador, {{count}} mutante: {{mutant}}",
    dominator_other: "Dominador, {{count}} mutantes, como {{mutant}}",
    subsumed_one: "Subsumido, {{count}} mutante: {{mutant}}",
    subsumed_other: "Subsumido, {{count}} mutantes, como {{mutant}}",
    members: "Mutantes do nó escolhido",
    more: "E mais {{count}}.",
  },
  methods: {
    title: "Comparação dos métodos",
    columns: {
      method: "Método",
      tests: "Testes",
      saved: "Redução",
      killed: "Mortes",
      dominators: "Escore dos dominadores",
      suite: "Suíte",
    },
    best: "Simplificação, busca local e o método exato",
    exact: "Ramificação e poda",
    greedy: "Sempre o teste que mata mais do que resta",
    ge: "Testes essenciais, depois o guloso",
    gre: "Descarta testes que outro cobre, depois como ge",
    agc: "Coevolui testes e mutantes, e pode perder mortes",
    optimal: "mínimo",
    lost_one: "{{count}} perdida",
    lost_other: "{{count}} perdidas",
    download: "Baixar",
  },
};

export const techniques = {
  title: "Mutação mais barata",
  waiting: "Experimentando cada técnica. A primeira vez leva vários segundos…",
  pool: "O escore completo é o de um conjunto de {{tests}} testes, que mata {{killed}} de {{mutants}} mutantes.",
  reading:
    "Uma suíte adequada toma testes do conjunto em ordem aleatória, sempre que um mata mais um mutante da técnica. Os números são médias de {{rounds}} dessas rodadas.",
  columns: {
    technique: "Técnica",
    mutants: "Mutantes",
    runs: "Execuções de teste",
    score: "Escore que informa",
    suite: "Suíte adequada",
    kept: "Escore completo mantido",
    least_kept: "Pior rodada",
  },
  names: {
    full: "Operadores padrão, mortes fortes",
    major: "Operadores do Major",
    selective: "Operadores seletivos, com ABS e UOI",
    sample_half: "Metade, ao acaso",
    sample_quarter: "Um quarto, ao acaso",
    sample_tenth: "Um décimo, ao acaso",
    first_to_last: "Pares, do primeiro ao último",
    different_operators: "Pares de operadores diferentes",
    random_pairs: "Pares ao acaso",
    third_order: "Trios",
    functional: "Qualificação funcional",
    flexible_weak: "Mortes fracas flexíveis",
    weak: "Mortes fracas",
  },
};
