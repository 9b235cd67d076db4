// Battles and melees, in Brazilian Portuguese.

export const battle = {
  host: "Anfitrião",
  players: "Jogadores",
  teams: { attackers: "Atacantes", defenders: "Defensores", any: "Onde faltar" },
  side: "Seu time",
  join: "Entrar na partida",
  switch: { attackers: "Passar para os atacantes", defenders: "Passar para os defensores" },
  move: {
    attackers: "Mover {{name}} para os atacantes",
    defenders: "Mover {{name}} para os defensores",
  },
  only_host: "Deixar meu lugar e só organizar",
  manage: "Gerenciar a partida",
  nobody: "Ninguém ainda.",
  waiting: "Esperando o anfitrião começar…",
  start: "Começar",
  cancel: {
    action: "Cancelar a partida",
    title: "Cancelar esta partida?",
    text: "Ela não vai começar, e seu link não levará a lugar nenhum.",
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
      advice: "Plante mutantes onde os testes não olham. Cada um rende um ponto por minuto, até 5.",
    },
    defend: {
      title: "Defenda.",
      advice: "Cada teste roda contra todos os mutantes vivos. Matar ou alegar certo vale 3.",
    },
    melee: {
      title: "Todos contra todos.",
      advice: "Plante mutantes e mate os dos outros com testes.",
    },
    answer: {
      title: "{{name}} alega que seu mutante {{id}} é equivalente.",
      advice: "Refute com um teste, ou aceite.",
    },
    host: { title: "Você é o anfitrião.", advice: "Você vê o que os dois lados veem." },
    watch: { title: "A partida está rolando.", advice: "Ainda dá para entrar." },
    settling: { title: "O jogo acabou.", advice: "O árbitro está resolvendo os últimos mutantes." },
  },
  unpaid: {
    arrivals: "Sem pontos: um teste pontua por no máximo três mortes na chegada.",
    seed: "Sem pontos: o anfitrião não pontua com os mutantes semeados.",
  },
  how: {
    playing: "O mutante {{id}} foi plantado por {{attacker}}.",
    killed: "{{killer}} matou o mutante {{id}}.",
    killed_on_arrival: "{{killer}} já tinha um teste para o mutante {{id}}.",
    survived: "O mutante {{id}} viveu até o fim da partida.",
    claim_accepted: "{{attacker}} concordou com {{claimer}} que o mutante {{id}} é equivalente.",
    claim_out_of_tries: "{{attacker}} errou o mutante {{id}} três vezes, o que conta como aceitar.",
    claim_out_of_time: "{{attacker}} não respondeu a tempo, o que conta como aceitar.",
    claim_refuted: "{{attacker}} respondeu a {{claimer}} com um teste que mata o mutante {{id}}.",
    claim_killed: "{{killer}} matou o mutante {{id}}, que {{claimer}} alegava ser equivalente.",
    claim_referred: "A alegação de {{claimer}} sobre o mutante {{id}} foi para o árbitro.",
    overturned:
      "{{claimer}} alegou que o mutante {{id}} é equivalente, mas o árbitro tem um teste que o mata.",
    proved_equivalent: "O mutante {{id}} só sobreviveu porque nenhum teste poderia matá-lo.",
    void: "O árbitro não conseguiu resolver o mutante {{id}}, e a alegação não muda os pontos.",
  },
  feed: {
    joined: "{{name}} entrou.",
    left: "{{name}} saiu.",
    started: "A partida começa.",
    ended: "O jogo acabou.",
    resumed: "O jogo voltou, e os relógios compensaram a pausa.",
    planted: "{{name}} plantou o mutante {{id}} na linha {{line}}.",
    stillborn: "O mutante {{id}} de {{name}} morreu na chegada.",
    killed_one: "{{name}} matou o mutante {{id}}.",
    killed_other: "{{name}} matou {{count}} mutantes com um teste.",
    claimed: "{{name}} alega que o mutante {{id}} é equivalente.",
    missed: "{{name}} tentou refutar uma alegação e errou.",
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
    own: "Os que você plantar ou alegar aparecerão aqui.",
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
  survivors: { name: "Mutantes", text: "Mutantes que sobreviveram à chegada" },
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
  text: "Opcional. Testes semeados dificultam o ataque, e mutantes semeados dão trabalho à defesa desde o primeiro segundo. Se você jogar, eles não lhe dão pontos.",
  generated: {
    label: "Mutantes gerados",
    text: "Eles sobrevivem aos seus testes, e o árbitro, que já resolveu cada um, responde às alegações.",
  },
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
