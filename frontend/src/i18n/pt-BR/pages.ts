// The pages around a game, in Brazilian Portuguese.

export const site = {
  play: "Jogar",
  home: "Ir para a página inicial",
  cancel: "Cancelar",
  close: "Fechar",
  retry: "Tentar de novo",
  choose_file: "Escolher um arquivo",
  loading: "Carregando…",
  untitled: "Alvo colado",
  invitation: "Convite para um duelo",
  modes: { duel: "Duelo", battle: "Batalha", melee: "Todos contra todos" },
  players_zero: "Sem jogadores",
  players_one: "{{count}} jogador",
  players_other: "{{count}} jogadores",
  nav: {
    lobby: "Saguão",
    computer: "Computador",
    games: "Batalhas",
    puzzles: "Desafios",
    leaderboard: "Ranking",
    subjects: "Alvos",
    projects: "Projetos",
    campaigns: "Campanhas",
    classes: "Turmas",
    tournaments: "Torneios",
    library: "Biblioteca",
    work: "Cursos e pesquisa",
    admin: "Administração",
  },
  theme: {
    light: "Mudar para o tema claro",
    dark: "Mudar para o tema escuro",
  },
  lost: {
    title: "Página não encontrada",
    text: "Não há página neste endereço. Confira o link.",
  },
  broken: {
    title: "Esta página não carregou",
    text: "A conexão pode ter caído, ou o site pode ter sido atualizado. Seus rascunhos estão salvos.",
    reload: "Recarregar",
  },
  name: "Seu nome",
  name_hint: "Não precisa de conta. Fique com este ou digite o seu.",
  name_suggestions:
    "Lontra Valente, Tatu Esperto, Garça Atenta, Siri Ousado, Onça Veloz, Coruja Sábia, Polvo Calmo, Capivara Zen",
  computer: {
    novice: "Computador iniciante",
    expert: "Computador experiente",
  },
  difficulty: {
    easy: "Fácil",
    medium: "Médio",
    hard: "Difícil",
  },
};

export const home = {
  plant: "Plante um bug.",
  catch: "Cace o do rival.",
  pitch:
    "Um duelo sobre código {{name}} de verdade. Uma pessoa faz uma pequena mudança no código: o mutante. A outra escreve um teste que falha nele, e assim o mata. Depois vocês trocam de papel.",
  free: "Sem conta e sem instalar nada. Sua primeira partida é guiada.",
  ways: {
    computer: {
      title: "Jogar contra o computador",
      text: "Comece agora, no nível fácil ou no difícil",
    },
    lobby: {
      title: "Buscar um adversário",
      text: "Um duelo com alguém do seu nível",
    },
    friend: {
      title: "Convidar um amigo",
      text: "Escolha o código e envie um link",
    },
    puzzles: {
      title: "Aprenda com desafios",
      text: "Um curso do primeiro teste aos mutantes equivalentes. Não é preciso saber {{name}}.",
    },
    battle: {
      title: "Jogue com a turma toda",
      text: "Time contra time, ou todos contra todos, em tempo real.",
    },
  },
  demo: {
    label: "Experimente uma rodada",
    question: "Qual teste mata este mutante?",
    prompt: "Um teste mata um mutante quando passa no código real e falha no código alterado.",
    killed:
      "Morto! Com {{age}} o mutante diz `{{result}}`, então seu teste falha nele. O jogo é isso.",
    survived:
      "Ele sobrevive: com {{age}} o mutante também diz `{{result}}`. Para qual idade as duas versões diferem?",
  },
  how: "Como é uma rodada",
  steps: {
    attack: {
      title: "Ataque",
      text: "Faça no código uma pequena mudança que os testes do oponente não peguem.",
    },
    defend: {
      title: "Defenda",
      text: "Você tem três tentativas para matar o mutante com um teste. Seus testes também rodam nas rodadas seguintes.",
    },
    claim: {
      title: "Ou alegue equivalência",
      text: "Alguns mutantes se comportam exatamente como o código real. Diga isso, e um árbitro automático confere.",
    },
  },
  unfinished: "Suas partidas em andamento",
};

export const lobby = {
  pitch: "Você enfrentará alguém com rating próximo ao seu, em um duelo de seis rodadas.",
  seeking: "Buscando um adversário",
  near: "Perto do seu rating de {{rating}} · {{time}}",
  alone: "Ninguém mais está esperando. O duelo começa assim que alguém chegar.",
  others_one: "Mais {{count}} pessoa está esperando. A busca se amplia a cada segundo.",
  others_other: "Mais {{count}} pessoas estão esperando. A busca se amplia a cada segundo.",
  instead: "Enquanto espera",
  goes_on: "A busca continua enquanto você está em outras páginas, e avisaremos você.",
  stop: "Parar de buscar",
};

export const profile = {
  rating: "Rating",
  provisional:
    "Este rating é provisório. Ele fica mais exato após mais duelos do saguão ou de torneios.",
  chart: "O rating partida a partida",
  achievements: "Conquistas",
  tally: "{{earned}} de {{all}}",
  earned: "Ganha em {{date}}",
  unearned: "Ainda por ganhar",
  wins: "Vitórias",
  draws: "Empates",
  losses: "Derrotas",
  games: "Partidas",
  none: "Ainda não há partidas para mostrar.",
  outcome: {
    open: "Em jogo",
    hosted: "Organizou",
    won: "Vitória",
    drawn: "Empate",
    void: "Não jogada",
    lost: "Derrota",
  },
};

export const account = {
  title: "Sua conta",
  sign_in: "Entrar",
  register: "Criar uma conta",
  sign_out: "Sair",
  email: "Endereço de e-mail",
  password: "Senha",
  keeps: "Suas partidas e seu rating passam para a nova conta.",
  drops:
    "As partidas que você jogou como visitante não passam para essa conta. Para mantê-las, crie uma conta.",
  signed_in: "Você entrou como {{email}}.",
  as_guest: "Você está jogando como visitante, apenas neste navegador.",
  shown_name: "O nome que os outros veem",
  rename: "Salvar o nome",
  saved: "Salvo.",
  research: {
    title: "Pesquisa",
    text: "Lances, alegações e seus tempos podem ajudar a pesquisa sobre testes. Eles são exportados sob pseudônimo. Sua escolha não afeta o jogo nem as notas, e você pode mudá-la quando quiser.",
    agree: "Concordo com o uso das minhas partidas em pesquisa",
  },
  leaving: {
    title: "Sair como visitante?",
    text: "Um visitante não pode entrar de novo, então você perderá o acesso às suas partidas e ao seu rating.",
  },
};

export const admin = {
  setup: {
    title: "Torne-se admin deste site",
    account: "É preciso ter uma conta. Crie uma ou entre.",
    confirm: "Este link funciona uma única vez. Ele tornará {{email}} admin.",
    action: "Tornar-me admin",
  },
  faults: {
    title: "Falhas do árbitro",
    text: "Mutantes que o árbitro provou equivalentes e que um teste matou depois. Cada um é um bug do Mutaduel, que vale relatar.",
    none: "Nenhum teste contradisse uma prova. Não há nada a fazer.",
    proved: "Mutante {{mutant}}, provado pelo método “{{method}}”",
    test: "O teste que o mata",
    source: "O alvo completo",
  },
};

export const subjects = {
  pitch:
    "Um alvo é o código em que se joga uma partida. Abra um para estudar seus mutantes ou para jogar nele.",
  generating: "Gerando e executando os mutantes…",
  mutants_one: "{{count}} mutante gerado",
  mutants_other: "{{count}} mutantes gerados",
  operator: "Operador",
  all: "Todos",
  pick: "Escolha um mutante para vê-lo no código.",
  deleted: "(apagado)",
  column: "col. {{column}}",
  rating: "O árbitro está descobrindo quais mutantes são difíceis e quais são equivalentes…",
  withheld: "O que se sabe destes mutantes fica oculto enquanto você tem uma partida neste alvo.",
  in_play:
    "Partidas em andamento têm mutantes nestas linhas, então o que se sabe delas fica oculto por ora: {{lines}}.",
  toughness: { hard: "Difícil", equivalent: "Equivalente", unknown: "Em aberto" },
  states: {
    dead: "Morto pelos testes do site",
    equivalent: "Equivalente, com prova",
    unknown: "Não decidido pelo árbitro",
    live: "Vivo, mas um teste pode matá-lo",
  },
  killed_by_zero: "Nenhum teste o mata",
  killed_by_one: "{{count}} teste o mata",
  killed_by_other: "{{count}} testes o matam",
  matrix: {
    playing:
      "Os testes dos outros ficam ocultos enquanto você tem uma partida neste alvo. Termine-a e volte.",
    signed_out:
      "Jogue uma partida ou entre para ver quais testes dos jogadores matam quais mutantes.",
  },
};

export const operators = {
  AOR: "Troca um operador aritmético.",
  LOR: "Troca um operador de bits.",
  COR: "Troca && ou ||, ou uma condição inteira.",
  ROR: "Troca uma comparação.",
  SOR: "Inverte a direção de um deslocamento de bits.",
  ORU: "Troca ou remove um operador unário.",
  LVR: "Troca um literal ou uma variante.",
  LVR_java: "Troca um literal ou uma constante de enum.",
  EVR: "Troca um valor pelo seu padrão.",
  EVR_java: "Troca um valor pelo seu padrão, ou por null.",
  STD: "Apaga uma instrução.",
  RANGE: "Muda se um intervalo inclui seu fim.",
  RANGE_java: "Muda se o intervalo de um stream inclui seu fim.",
  ARM: "Apaga um braço de match ou uma alternativa.",
  ARM_java: "Apaga um caso de um switch.",
  GUARD: "Torna uma guarda de match sempre verdadeira ou falsa.",
  GUARD_java: "Torna a guarda de um caso sempre verdadeira ou falsa.",
  JUMP: "Troca break e continue.",
  METHOD: "Troca métodos parceiros, como min e max.",
  BODY: "Troca um corpo inteiro por um valor simples.",
  ABS: "Usa o valor absoluto, ou seu negativo.",
  UOI: "Insere um operador, como + 1.",
  VAR: "Troca uma variável por outra.",
  BOMB: "Entra em pânico em uma instrução.",
  BOMB_java: "Lança uma exceção em uma instrução.",
};
