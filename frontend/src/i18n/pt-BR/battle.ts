// Battles and melees, in Brazilian Portuguese.

export const battle = {
  host: "Anfitrião",
  players: "Jogadores",
  teams: { attackers: "Atacantes", defenders: "Defensores", any: "Qualquer time" },
  side: "Seu time",
  join: "Entrar na partida",
  switch: { attackers: "Passar para os atacantes", defenders: "Passar para os defensores" },
  move: {
    attackers: "Mover {{name}} para os atacantes",
    defenders: "Mover {{name}} para os defensores",
  },
  only_host: "Parar de jogar e só organizar",
  manage: "Gerenciar a partida",
  nobody: "Ninguém ainda.",
  waiting: "Esperando o anfitrião começar…",
  start: "Começar",
  cancel: {
    action: "Cancelar a partida",
    title: "Cancelar esta partida?",
    text: "A partida não começará, e o link deixará de funcionar.",
  },
  end: {
    action: "Encerrar a partida",
    title: "Encerrar a partida agora?",
    text: "O jogo para para todos. O árbitro resolve as alegações abertas, e o placar é final.",
  },
  live_one: "Vivos: {{count}}",
  live_other: "Vivos: {{count}}",
  opening: "Nenhum mutante ainda",
  earned_zero: "{{name}}",
  earned_one: "{{name}} · {{count}} ponto",
  earned_other: "{{name}} · {{count}} pontos",
  latest: "Seu último teste:",
  kills_one: "Matou {{count}}",
  kills_other: "Matou {{count}}",
  answer: "Responder",
  details: "Detalhes",
  next: "Próximo",
  turn: {
    attack: {
      title: "Ataque.",
      advice: "Plante mutantes que os testes não pegam. Cada um rende 1 ponto por minuto, até 5.",
    },
    defend: {
      title: "Defenda.",
      advice:
        "Cada teste roda em todos os mutantes vivos. Uma morte ou uma alegação certa rende 3 pontos.",
    },
    melee: {
      title: "Todos contra todos.",
      advice: "Plante mutantes e mate os dos outros com testes.",
    },
    answer: {
      title: "{{name}} alega que seu mutante {{id}} é equivalente.",
      advice: "Mate-o com um teste ou aceite a alegação.",
    },
    host: { title: "Você é o anfitrião.", advice: "Você vê o que os dois lados veem." },
    watch: { title: "A partida está em andamento.", advice: "Ainda dá para entrar." },
    settling: { title: "O jogo acabou.", advice: "O árbitro está resolvendo os últimos mutantes." },
  },
  unpaid: {
    arrivals: "Sem pontos: um teste pontua por no máximo três mutantes plantados depois dele.",
    seed: "Sem pontos: o anfitrião não pontua com os mutantes semeados.",
  },
  how: {
    playing: "O mutante {{id}} foi plantado por {{attacker}}.",
    killed: "{{killer}} matou o mutante {{id}}.",
    killed_on_arrival: "Um teste que {{killer}} já tinha escrito matou o mutante {{id}} na hora.",
    survived: "O mutante {{id}} viveu até o fim da partida.",
    claim_accepted: "{{attacker}} concordou com {{claimer}} que o mutante {{id}} é equivalente.",
    claim_out_of_tries:
      "{{attacker}} falhou três vezes em matar o mutante {{id}}, então a alegação foi aceita.",
    claim_out_of_time: "{{attacker}} não respondeu a tempo, então a alegação foi aceita.",
    claim_refuted: "{{attacker}} respondeu a {{claimer}} com um teste que mata o mutante {{id}}.",
    claim_killed: "{{killer}} matou o mutante {{id}}, que {{claimer}} alegou ser equivalente.",
    claim_referred: "A alegação de {{claimer}} sobre o mutante {{id}} foi para o árbitro.",
    overturned:
      "{{claimer}} alegou que o mutante {{id}} é equivalente, mas o árbitro tem um teste que o mata.",
    proved_equivalent: "O mutante {{id}} só sobreviveu porque nenhum teste poderia matá-lo.",
    void: "O árbitro não conseguiu decidir se o mutante {{id}} é equivalente, então a alegação não muda os pontos.",
  },
  feed: {
    joined: "{{name}} entrou.",
    left: "{{name}} saiu.",
    started: "A partida começa.",
    ended: "O jogo acabou.",
    resumed: "A partida continua. O tempo da pausa foi somado aos relógios.",
    planted: "{{name}} plantou o mutante {{id}} na linha {{line}}.",
    stillborn: "Um teste anterior matou na hora o mutante {{id}} de {{name}}.",
    killed_one: "{{name}} matou o mutante {{id}}.",
    killed_other: "{{name}} matou {{count}} mutantes com um teste.",
    claimed: "{{name}} alega que o mutante {{id}} é equivalente.",
    missed: "{{name}} tentou refutar uma alegação, mas o mutante sobreviveu ao teste.",
    ended_as: "Mutante {{id}}: {{ending}}.",
  },
  replay: { title: "Rever", pause: "Pausar", moment: "Momento da partida" },
};

export const mutants = {
  title: "Mutantes",
  show: "Mostrar",
  filters: { live: "Vivos", own: "Meus", all: "Todos" },
  search: "Linha, jogador ou símbolo",
  hidden: "oculto",
  none: {
    live: "Nenhum mutante está vivo.",
    own: "Os mutantes que você plantar ou alegar aparecerão aqui.",
    all: "Nenhum mutante foi plantado.",
    found: "Nenhum mutante corresponde.",
  },
};

export const scores = {
  title: "Placar",
  chart: "Pontos ao longo do tempo",
  player: "Jogador",
  points: "Pontos",
  left: "(saiu)",
  place: "{{rank}}º de {{count}}",
  survivors: { name: "Mutantes", text: "Mutantes que nenhum teste anterior matou" },
  kills: { name: "Abates", text: "Mutantes mortos" },
  claims: { name: "Alegações", text: "Alegações ganhas: aceitas na defesa ou refutadas no ataque" },
};

export const chat = {
  team: "Chat do time",
  all: "Chat",
  unread_one: "{{count}} nova",
  unread_other: "{{count}} novas",
  private: "Só o seu time lê isto, até a partida acabar.",
  public: "Todos na partida leem isto.",
  message: "Mensagem",
  send: "Enviar",
};

export const seeds = {
  title: "Semear a partida",
  text: "Opcional. Você pode semear testes e mutantes, que ficam na partida desde o início. Os testes dificultam o ataque, e os mutantes dão trabalho à defesa na hora. Se você jogar, eles não lhe dão pontos.",
  generated: "Mutantes gerados",
  generated_hint:
    "Estes mutantes sobrevivem aos seus testes. O árbitro sabe se cada um é equivalente e responde às alegações.",
  test: { title: "Teste semeado {{number}}", add: "Adicionar um teste" },
  mutant: { title: "Mutante semeado {{number}}", add: "Adicionar um mutante seu" },
  remove: "Remover: {{title}}",
  checking: "Verificando o alvo e as sementes…",
};

export const games = {
  title: "Batalhas e todos contra todos",
  pitch: "Uma turma inteira joga ao mesmo tempo. Qualquer pessoa pode entrar, mesmo após o início.",
  host: { battle: "Criar uma batalha", melee: "Criar um todos contra todos" },
  now: "Em jogo agora",
  older: "Mostrar partidas mais antigas",
  all: "Todas as partidas públicas",
  none: "Nenhuma partida pública está acontecendo.",
  join: "Entrar",
  watch: "Assistir",
  waiting: "Esperando jogadores",
  running: "Em andamento",
  left_one: "Resta {{count}} minuto",
  left_other: "Restam {{count}} minutos",
};
