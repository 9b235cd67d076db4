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
  veiled: "A mudança fica oculta por mais {{time}}. O marcador mostra a linha.",
  opening: {
    own: "Você ataca primeiro",
    other: "{{name}} ataca primeiro",
    text: "Um mutante é uma cópia deste código com uma pequena mudança. Um teste mata o mutante quando passa no código real e falha no mutante.",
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
  settling: "O árbitro está verificando os mutantes.",
  decider: "A decisiva está em andamento.",
  advice: {
    attack: "Ponha no código um pequeno bug que os testes do oponente não peguem.",
    defend: "Mate o mutante com um teste, ou alegue que nenhum teste consegue.",
    answer: "Mate-o com um teste ou aceite a alegação.",
    decide:
      "Vocês dois recebem este mutante. Em segredo, mate-o ou alegue que é equivalente. Acertar vale 2 pontos.",
    spent: "Acabaram as tentativas. Alegue que o mutante é equivalente, ou passe.",
    prepare_zero: "Enquanto isso, rascunhe seu próximo mutante.",
    prepare_one: "Enquanto isso, adicione mais {{count}} teste à sua suíte ou rascunhe um mutante.",
    prepare_other:
      "Enquanto isso, adicione até {{count}} testes à sua suíte ou rascunhe um mutante.",
    watch: "Você vê o que os dois jogadores veem.",
    settling: "As rodadas acabaram, e a partida continua em instantes.",
    secret: "Os dois jogadores estão respondendo em segredo.",
    sealed: "Sua resposta foi salva e fica em segredo. Esperando {{name}}.",
  },
  tries_zero: "Sem tentativas",
  tries_one: "Resta {{count}} tentativa",
  tries_other: "Restam {{count}} tentativas",
  offline: {
    title: "Conexão perdida. Reconectando…",
    text: "Continue escrevendo: seus rascunhos estão salvos.",
  },
};

export const workbench = {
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
    none: "Nenhum teste ainda. Cada teste adicionado também roda em todos os mutantes seguintes.",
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
  judging: "O juiz está executando seu código…",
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
    "O teste passa no alvo e faz {{calls}} das {{limit}} chamadas permitidas. As linhas que ele executou estão coloridas.",
  compiled: "O mutante compila, e as regras o permitem.",
  added: "O teste foi adicionado à sua suíte.",
  missed: "O mutante sobreviveu ao seu teste.",
  ran: {
    none: "O teste não matou nenhum mutante. Ele foi adicionado à suíte e rodará nos mutantes seguintes.",
    killed_one: "Seu teste matou {{count}} mutante!",
    killed_other: "Seu teste matou {{count}} mutantes!",
  },
  compiler: "O que o compilador diz",
};

export const claim = {
  title: "Alegar que o mutante é equivalente",
  stakes: {
    duel: "Você afirma que nenhum teste consegue matar este mutante. Se for verdade, você vence a rodada. Se o atacante ou o árbitro achar um teste que o mate, você não ganha nada.",
    decider:
      "Você afirma que nenhum teste consegue matar este mutante. Esta é a sua resposta final.",
    battle:
      "Você afirma que nenhum teste consegue matar este mutante. Se for verdade, você ganha 3 pontos. Se alguém achar um teste que o mate, você perde 1 ponto.",
  },
  why: "Por quê? (opcional)",
  reason: {
    never_reached: "A mudança nunca é executada",
    state_never_differs: "Os valores são sempre os mesmos",
    difference_never_shows: "A diferença nunca chega ao resultado",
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
  missed: "{{name}} tentou um teste, mas o mutante sobreviveu.",
  claimed: "{{name}} alega que o mutante é equivalente.",
  late: "O tempo de {{name}} acabou.",
  scored: "Rodada {{round}}: {{ending}} · {{attacker}}, {{defender}}",
  decider: "Começa a decisiva.",
  resigned: "{{name}} desistiu.",
};

export const tips = {
  title: "Dicas",
  hide: "Ocultar",
  edit: "Sua tarefa é pôr um bug. Clique em um símbolo sublinhado no código, como um `<`, e escolha o substituto. Os melhores mutantes erram em pouquíssimas entradas.",
  plant:
    "Esse é o seu mutante. Pense em uma entrada em que ele erra, pois você pode ter de provar. Depois, plante-o.",
  prepare:
    "Enquanto espera, adicione testes à sua suíte. Preencha abaixo uma chamada e o resultado certo, e adicione. Se esse teste matar o próximo mutante, você vence a rodada.",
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
    "Só alegue se acreditar que nenhum teste consegue matar o mutante. O árbitro confere cada alegação, então uma falsa nunca rende mais do que passar.",
  answer:
    "Seu adversário diz que seu mutante não muda nada. Prove o contrário com um teste que o mate. Se ele tiver razão, aceite.",
  decide:
    "Na decisiva, o mutante é equivalente na metade das vezes, e nas outras é difícil de matar. Procure uma entrada que distinga as duas versões. Se não houver, alegue que ele é equivalente.",
  settling:
    "Nada a fazer por um instante. Abra uma rodada nos eventos abaixo para ver o que aconteceu nela.",
};
