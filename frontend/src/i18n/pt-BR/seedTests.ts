// The tests that come with a subject, and the notes on lists that show only a part, in Brazilian Portuguese.

export const seedTests = {
  title: "Os testes dele",
  purpose: {
    game: "A partida pode começar com os testes do próprio alvo e com os do arquivo de testes.",
    game_java: "A partida pode começar com os testes da classe de testes do alvo.",
    library:
      "Nas suas práticas, as batalhas e os todos contra todos com este alvo começam com os testes que você escolher.",
    campaign:
      "A campanha usa os mutantes que sobrevivem aos testes que você escolher. Se não escolher nenhum, usa todos os mutantes.",
  },
  duel: "Um duelo começa sem testes. Uma batalha ou um todos contra todos pode começar com os testes deste alvo.",
  battle: "Criar uma batalha",
  file: "Arquivo de testes",
  file_hint:
    "Escolha um arquivo de testes inteiro, como o Cargo o executa. Depois você escolhe entre os testes que as regras permitem.",
  file_hint_java:
    "Escolha uma classe de testes JUnit inteira. Depois você escolhe entre os testes que as regras permitem.",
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

export const truncated = {
  report: "Este alvo tem tantos mutantes que os números são de uma amostra uniforme deles.",
  people: "Só as primeiras {{limit}} pessoas aparecem. Use a busca para achar as outras.",
  games: "Só as {{limit}} partidas mais recentes aparecem.",
  lab: "O relatório inclui só as últimas {{limit}} partidas da prática.",
  reported: "“Todas” inclui no máximo as suas 500 partidas encerradas mais recentes.",
};
