// The tests that come with a subject, and the notes on lists that show only a part, in Brazilian Portuguese.

export const offers = {
  title: "Os testes dele",
  purpose: {
    game: "Os testes do próprio alvo, e os do arquivo de testes dele, podem semear esta partida.",
    library:
      "Os testes que você escolher semeiam as batalhas e os todos contra todos das suas práticas com este alvo.",
    campaign:
      "Entram os mutantes que sobrevivem aos testes que você escolher. Sem nenhum, todos sobrevivem.",
  },
  duel: "Um duelo começa sem testes. Em uma batalha ou em um todos contra todos, os testes deste alvo podem ser sementes.",
  battle: "Criar uma batalha",
  file: "Arquivo de testes",
  hint: "Um arquivo inteiro, como o Cargo o executa. Cada teste que é uma jogada válida é oferecido.",
  paste: "Colar ou editar o arquivo de testes",
  text: "Texto do arquivo de testes",
  own: "O alvo tem testes próprios.",
  check: "Oferecer os testes como sementes",
  checking: "Executando os testes…",
  outdated: "O alvo mudou desde que estes testes foram executados.",
  found_zero: "Nenhum teste foi encontrado.",
  found_one: "Jogadas válidas: {{legal}} de {{count}} teste.",
  found_other: "Jogadas válidas: {{legal}} de {{count}} testes.",
  limit: "É possível escolher no máximo {{limit}} testes, por isso os primeiros foram escolhidos.",
  unchecked_one: "Mais {{count}} teste não foi verificado, pois são muitos.",
  unchecked_other: "Mais {{count}} testes não foram verificados, pois são muitos.",
  legal: "Testes a usar",
  refused: "Testes que uma partida recusa",
  kept: "As batalhas e os todos contra todos com ele começam com estes testes: {{names}}.",
};

export const partial = {
  report: "Este alvo tem tantos mutantes que os números são de uma amostra uniforme deles.",
  people: "Só as primeiras {{limit}} pessoas aparecem. Use a busca para achar as outras.",
  games: "Só as {{limit}} partidas mais recentes aparecem.",
  lab: "O relatório inclui só as últimas {{limit}} partidas da prática.",
  reported: "“Todas” inclui no máximo as suas 500 partidas encerradas mais recentes.",
};
