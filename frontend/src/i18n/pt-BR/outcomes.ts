// Verdicts, explanations and results, in Brazilian Portuguese.

export const outcomes = {
  ending: {
    playing: "Em jogo",
    no_attack: "Sem ataque",
    killed_on_arrival: "Morto na chegada",
    killed: "Morto",
    survived: "Sobreviveu",
    claim_accepted: "Alegação aceita",
    claim_refuted: "Alegação refutada",
    abandoned: "Abandonada",
    void: "Alegação anulada",
    overturned: "Alegação derrubada",
    proved_equivalent: "Provado equivalente",
  },
  how: {
    no_attack: "{{attacker}} passou e não plantou mutante.",
    no_attack_late: "O tempo acabou antes que {{attacker}} plantasse um mutante.",
    killed_on_arrival: "Um teste que {{defender}} já tinha escrito o matou na hora.",
    killed: "{{defender}} escreveu um teste que o mata.",
    survived: "{{defender}} passou a vez, então o mutante sobreviveu.",
    survived_late: "O tempo de {{defender}} acabou, então o mutante sobreviveu.",
    claim_accepted: "{{attacker}} concordou que o mutante é equivalente.",
    out_of_tries: "{{attacker}} falhou três vezes em matar o mutante, então a alegação foi aceita.",
    out_of_time: "O tempo de {{attacker}} acabou, então a alegação foi aceita.",
    claim_refuted: "{{attacker}} respondeu à alegação com um teste que mata o mutante.",
    abandoned: "A partida terminou antes do fim da rodada.",
    overturned:
      "A alegação de {{defender}} foi aceita, mas o árbitro tem um teste que mata o mutante.",
    proved_equivalent:
      "O mutante de {{attacker}} só sobreviveu porque nenhum teste poderia matá-lo.",
  },
  refereeing: "O árbitro está conferindo…",
  expected: "Esperado",
  unexpected: "Esperado: tudo menos",
  actual: "Obtido",
  left: "Lado esquerdo",
  right: "Lado direito",
  row: "Na linha de dados",
  cause: {
    wrong_value: "O teste falhou:",
    panic: "O código entrou em pânico:",
    panic_java: "O código lançou uma exceção:",
    missing_panic: "O teste esperava um pânico, mas o código não entrou em pânico.",
    missing_panic_java: "O teste esperava uma exceção que o código não lançou.",
    stack_overflow: "A pilha estourou.",
    steps: "O código executou passos demais, como um laço infinito.",
    memory: "O código usou memória demais.",
    time: "O código rodou por tempo demais.",
    output: "O código imprimiu demais.",
    exit: "O programa terminou antes do teste.",
  },
  claimed: "{{name}} alegou que ele é equivalente.",
  difficulty: "(dificuldade {{level}} de 5)",
  tests: "Testes que rodaram nele",
  kills: "Mata",
  misses: "Não mata",
  by: {
    preparation: "Da suíte de {{name}}.",
    defence: "Defesa de {{name}}.",
    refutation: "Refutação de {{name}}.",
    decider: "Tentativa de {{name}}.",
  },
  time: "Tempo gasto",
  timed_out: "Tempo esgotado",
  spent: {
    attack: "{{name}}, atacando",
    defend: "{{name}}, defendendo",
    answer: "{{name}}, respondendo",
    decide: "{{name}}, decidindo",
  },
  finding: {
    equivalent: "O árbitro: equivalente.",
    killable: "O árbitro: matável.",
    unknown: "O árbitro: indefinido.",
    nothing: "Não se achou teste que o mate nem prova, então o resultado fica como está.",
    found: "Ele achou este teste, que mata o mutante.",
    stored: "Este teste de uma partida anterior mata o mutante.",
    withdrawn:
      "A partida foi pontuada por um árbitro anterior, que considerou este mutante equivalente. Aquela prova não vale mais. Os pontos ficam como estavam.",
    withheld:
      "Este mutante também está em outra partida em andamento. O parecer do árbitro aparece aqui quando ele sair de jogo lá.",
    too_long:
      "O teste faz {{calls}} chamadas e os jogadores podem fazer {{limit}}, então ele não muda os pontos.",
  },
  proof: {
    compare: "Alvo e mutante compilam exatamente para o mesmo código otimizado.",
    compare_java: "O alvo e o mutante compilam para bytecodes equivalentes.",
    exhaust:
      "Alvo e mutante foram executados com todas as entradas possíveis e sempre concordaram.",
    prove: "Um resolvedor provou que o mutante se comporta como o alvo em toda entrada.",
  },
  decider: {
    equivalent: "Era equivalente",
    killable: "Era possível matá-lo",
    withheld: "A resposta ainda é secreta",
    withdrawn: "Foi pontuado como equivalente",
    killed: "{{name}} o matou.",
    claimed: "{{name}} alegou que ele é equivalente.",
    passed: "{{name}} passou.",
    out_of_time: "O tempo de {{name}} acabou.",
    unanswered: "{{name}} não respondeu.",
  },
};

export const miss = {
  test: {
    not_reached: "O teste nunca executou o código alterado.",
    not_infected: "O código alterado rodou, mas deu o mesmo valor que o original.",
    reached: "O código alterado rodou, e o teste passou mesmo assim.",
    not_propagated: "O código alterado deu um valor diferente, mas nenhuma asserção notou.",
  },
  advice: {
    not_reached: "Escolha uma entrada que leve à linha marcada.",
    not_infected: "Escolha uma entrada em que as duas versões difiram.",
    reached: "Tente outra entrada ou verifique mais do resultado.",
    not_propagated:
      "Verifique mais do resultado ou escolha uma entrada que deixe a diferença aparecer.",
  },
  suite: {
    not_reached: "Nenhum teste da suíte executa a mudança.",
    not_infected: "A suíte executa a mudança, mas com as entradas dela o valor é o mesmo.",
    reached: "A suíte executa a mudança e passa mesmo assim.",
    not_propagated: "A mudança dá um valor diferente, mas nenhuma asserção o vê.",
  },
};

export const result = {
  won: "Você venceu!",
  winner: "{{name}} venceu",
  team: {
    own: "Seu time venceu!",
    attackers: "Os atacantes venceram",
    defenders: "Os defensores venceram",
  },
  new_game: "Criar outra",
  download: "Baixar como projeto Cargo",
  download_java: "Baixar como projeto Maven",
  unlocked_one: "Uma nova conquista",
  unlocked_other: "Novas conquistas",
  tiebreak: "{{name}} gastou menos tempo defendendo.",
  draw: "Empate",
  cancelled: {
    title: "Esta partida foi cancelada",
    text: "Ela terminou antes de começar.",
  },
  void: {
    title: "Este duelo não foi jogado",
    own: "Você não o abriu.",
    other: "{{name}} não chegou a abri-lo.",
    neither: "Nenhum dos dois o abriu.",
    text: "Não há vencedor nem pontos, e nenhum rating muda.",
  },
  rating: "Rating {{rating}} ({{change}})",
  spent: "{{time}} de jogo",
  replay: "A partida, rodada a rodada",
  equivalent: "Equivalente",
  killable: "Matável",
  rematch: {
    offer: "Revanche",
    accept: "Aceitar a revanche",
    withdraw: "Retirar a oferta",
    open: "Ir para a revanche",
    waiting: "Esperando {{name}} aceitar…",
    wanted: "{{name}} quer revanche.",
  },
  another: "Novo adversário",
  play: "Jogue um duelo você também",
  keep: "Crie uma conta para guardar suas partidas",
};

export const report = {
  title: "Os testes eram bons?",
  subject: "Todos os mutantes deste alvo",
  waiting: "Executando as suítes contra todos os mutantes gerados…",
  killed_one:
    "{{count}} teste mata {{killed}} de {{mutants}} mutantes gerados. Alguns dos outros podem ser equivalentes.",
  killed_other:
    "{{count}} testes matam {{killed}} de {{mutants}} mutantes gerados. Alguns dos outros podem ser equivalentes.",
  missed: "Os primeiros mutantes que sobreviveram",
  no_tests:
    "Esta suíte não tem testes. Da próxima vez, adicione alguns enquanto o adversário joga.",
  no_mutants: "Não foi possível gerar mutantes para este alvo.",
};
