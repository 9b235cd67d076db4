// The game screen, in Brazilian Portuguese.

export const game = {
  you: "· você",
  watching: "Assistindo",
  points: "Pontos de {{name}}",
  role: {
    attack: "Atacante",
    defend: "Defensor",
    decide: "Decidindo",
    wait: "Esperando",
  },
  clock: "Tempo restante",
  no_clock: "Nenhum relógio está correndo",
  round: "Rodada {{round}}",
  round_of: "Rodada {{round}} de {{total}}",
  decider: "Decisiva",
  stage: "O mutante em jogo ou o último veredito",
  board: "Tabuleiro",
  editing: "Editando seu mutante",
  see_round: "Ver rodada {{round}}",
  see_mutant: "Novo mutante",
  veiled: "A mudança fica oculta por mais {{time}}. O marcador mostra onde ela está.",
  opening: {
    own: "Você ataca primeiro",
    other: "{{name}} ataca primeiro",
    text: "Um mutante é este código com uma pequena mudança. Um teste o mata quando passa no código real e falha no mutante.",
  },
  mutant: {
    numbered: "Mutante {{id}}, linha {{line}}",
    title: "Mutante da rodada {{round}}, linha {{line}}",
    decider: "Mutante da decisiva, linha {{line}}",
  },
  status: {
    live: "vivo",
    claimed: "alegado equivalente",
    killed: "morto",
    survived: "sobreviveu",
    overturned: "alegação derrubada",
    accepted: "alegação aceita",
  },
  coverage: {
    draft: "Executado pelo seu rascunho",
    all_zero: "Ainda sem testes",
    all_one: "Executado por {{count}} teste",
    all_other: "Executado por {{count}} testes",
    rivals_zero: "Os outros ainda não têm testes",
    rivals_one: "Executado por {{count}} teste dos outros",
    rivals_other: "Executado por {{count}} testes dos outros",
    own_zero: "Você ainda não tem testes",
    own_one: "Executado pelo seu {{count}} teste",
    own_other: "Executado pelos seus {{count}} testes",
    other_zero: "{{name}} ainda não tem testes",
    other_one: "Executado por {{count}} teste de {{name}}",
    other_other: "Executado por {{count}} testes de {{name}}",
  },
  leave: {
    action: "Sair",
    title: "Sair da partida?",
    text: "Seus mutantes, testes e pontos ficam. Você pode voltar, para o mesmo lado.",
  },
  resign: {
    action: "Desistir",
    title: "Desistir da partida?",
    text: "A partida termina agora, e seu adversário vence.",
  },
};

export const turn = {
  own: {
    attack: "Seu ataque.",
    defend: "Sua defesa.",
    answer: "{{name}} alega que seu mutante é equivalente.",
    decide: "A decisiva.",
  },
  other: {
    attack: "{{name}} está atacando.",
    defend: "{{name}} está defendendo.",
    answer: "{{name}} está respondendo à alegação.",
    decide: "{{name}} está decidindo.",
  },
  settling: "O árbitro está trabalhando.",
  decider: "A decisiva está em andamento.",
  advice: {
    attack: "Mude o código para que ele erre onde os testes do adversário não olham.",
    defend: "Mate o mutante com um teste, ou alegue que nenhum teste consegue.",
    answer: "Refute com um teste que o mate, ou aceite.",
    decide: "Os dois têm este mutante. Em segredo, mate-o ou alegue equivalência: acertar vale 2.",
    spent: "Acabaram as tentativas. Alegue que o mutante é equivalente, ou passe.",
    prepare_zero: "Enquanto isso, rascunhe seu próximo mutante.",
    prepare_one: "Enquanto isso, adicione mais {{count}} teste à sua suíte ou rascunhe um mutante.",
    prepare_other:
      "Enquanto isso, adicione até {{count}} testes à sua suíte ou rascunhe um mutante.",
    watch: "Você vê o que os dois jogadores veem.",
    settling: "As rodadas acabaram, e a partida continua em instantes.",
    secret: "Os dois jogadores estão respondendo em segredo.",
    sealed: "Sua resposta está lacrada. Esperando {{name}}.",
  },
  tries_zero: "Sem tentativas",
  tries_one: "Resta {{count}} tentativa",
  tries_other: "Restam {{count}} tentativas",
  offline: {
    title: "Conexão perdida. Reconectando…",
    text: "Continue escrevendo: seus rascunhos estão salvos.",
  },
};

export const bench = {
  title: "Seus lances",
  test: {
    tab: "Teste",
    attempt: "Testar",
    limit_one: "Até {{count}} chamada · Ctrl+Enter envia",
    limit_other: "Até {{count}} chamadas · Ctrl+Enter envia",
  },
  mutant: {
    tab: "Mutante",
    editor: "Seu mutante",
    attempt: "Verificar",
    start: "Clique em um símbolo para trocá-lo, ou digite no código",
    reset: "Desfazer todas as mudanças",
  },
  suites: {
    tab: "Suítes",
    all: "Todos os testes",
    own: "Sua suíte",
    other: "Suíte de {{name}}",
    none: "Ainda sem testes. Cada teste adicionado protege contra todos os próximos mutantes.",
    hidden_one: "{{count}} teste fica oculto até matar um mutante ou a partida acabar.",
    hidden_other: "{{count}} testes ficam ocultos até matarem um mutante ou a partida acabar.",
  },
  submit: {
    mutant: "Plantar o mutante",
    test: "Adicionar",
    kill: "Enviar teste",
    refute: "Refutar",
  },
  claim: "É equivalente",
  accept: "Aceitar a alegação",
  pass: "Passar",
  passing: {
    title: "Passar a vez?",
    attack: "A rodada termina sem mutante, e o defensor leva os pontos.",
    defend: "O mutante sobrevive, e o atacante leva a maior parte dos pontos da rodada.",
    decide: "Você não responde e não ganha nada na decisiva.",
  },
  judging: "O juiz está trabalhando…",
  queued: "Você é o número {{place}} na fila do juiz.",
  held: "Isto será enviado assim que a conexão voltar.",
  retrying: "O servidor não pode receber isto agora. O envio será repetido em instantes.",
  unplayed: {
    title: "Um lance seu não foi jogado.",
    source: "O que você enviou",
    open: "Ir para a página dele",
    dismiss: "Dispensar",
  },
  refuting: {
    start: "Escrever uma refutação",
    title: "Refutando a alegação sobre o mutante {{id}}",
    stop: "Voltar ao seu teste",
  },
  tried:
    "Passa no alvo, com {{calls}} de {{limit}} chamadas. O tabuleiro mostra o que ele executou.",
  compiled: "Compila e é um mutante válido.",
  added: "O teste entrou na sua suíte.",
  missed: "O mutante sobreviveu ao seu teste.",
  ran: {
    none: "O teste não matou nada. Ele entrou na suíte e espera os próximos mutantes.",
    killed_one: "Seu teste matou {{count}} mutante!",
    killed_other: "Seu teste matou {{count}} mutantes!",
  },
  compiler: "O que o compilador diz",
};

export const claim = {
  title: "Alegar que o mutante é equivalente",
  stakes: {
    duel: "Você afirma que nenhum teste consegue matá-lo. Se for assim, a rodada é sua. Se o atacante ou o árbitro achar um teste que o mate, você não ganha nada.",
    decider: "Você afirma que nenhum teste consegue matá-lo. Esta é a sua resposta final.",
    battle:
      "Você afirma que nenhum teste consegue matá-lo. Se for assim, você ganha 3. Se alguém achar um teste que o mate, perde 1.",
  },
  why: "Por quê? (opcional)",
  reason: {
    never_reached: "Nunca é alcançado",
    state_never_differs: "O estado nunca difere",
    difference_never_shows: "A diferença nunca aparece",
    other: "Outro motivo",
  },
  words: "Seu motivo",
  difficulty: "Foi difícil decidir? 1 é fácil (opcional)",
  confirm: "Fazer a alegação",
};

export const feed = {
  title: "Eventos",
  round: "Começa a rodada {{round}}: {{name}} ataca.",
  mutant: "{{name}} plantou um mutante na linha {{line}}.",
  revealed: "A mudança do mutante foi revelada.",
  prepared: "{{name}} adicionou um teste.",
  killed: "{{name}} matou o mutante.",
  missed: "{{name}} tentou um teste e errou.",
  claimed: "{{name}} alega que o mutante é equivalente.",
  late: "O tempo de {{name}} acabou.",
  scored: "Rodada {{round}}: {{ending}} · {{attacker}}, {{defender}}",
  decider: "Começa a decisiva.",
  resigned: "{{name}} desistiu.",
};

export const coach = {
  title: "Dicas",
  hide: "Ocultar",
  edit: "Agora você é o bug. Clique em um símbolo sublinhado no tabuleiro, como um `<`, e escolha o substituto. Os melhores mutantes erram em pouquíssimas entradas.",
  plant:
    "Esse é o seu mutante. Pense em uma entrada em que ele erra, pois você pode ter de provar. Depois, plante-o.",
  prepare:
    "Enquanto espera, monte sua defesa. Preencha abaixo uma chamada e o resultado certo, e adicione o teste. Se ele matar um mutante na chegada, a rodada é sua.",
  defend:
    "Compare as duas versões da linha {{line}}. Ache uma entrada em que elas discordam, ponha-a no teste e espere o que o código real devolve. Testar é grátis.",
  cover:
    "Escreva testes para as linhas ainda sem cor e para as que têm marcador. Os comentários dizem o que o código deve devolver.",
  expect:
    "Isso não custou nada. Um teste deve passar no código real, então use como esperado o valor que ele realmente devolve.",
  fire: "Seu teste passa no código real. Envie-o e veja se ele falha no mutante.",
  missed:
    "Tente uma entrada bem no limite da condição alterada. Se concluir que nenhuma entrada distingue os dois, alegue que o mutante é equivalente.",
  spent:
    "Só alegue se acreditar que nenhum teste consegue matá-lo. O árbitro confere, então blefar nunca é melhor que passar.",
  answer:
    "Seu adversário diz que seu mutante não muda nada. Prove o contrário com um teste que o mate. Se ele tiver razão, aceite.",
  decide:
    "Metade destes mutantes é equivalente, e os outros são difíceis de matar. Procure uma entrada que distinga as duas versões. Se não houver, alegue.",
  settling:
    "Nada a fazer por um instante. Abra uma rodada nos eventos abaixo para ver o que aconteceu nela.",
};
