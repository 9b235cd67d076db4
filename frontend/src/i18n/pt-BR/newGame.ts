// Setting up a game and inviting to it, in Brazilian Portuguese.

export const newGame = {
  subject: "Escolha o código da partida",
  level: "Adversário",
  levels: {
    novice: { name: "Iniciante", text: "Comete erros de principiante." },
    expert: { name: "Experiente", text: "Raramente erra um teste ou uma alegação." },
  },
  title: "Criar uma partida",
  mode: "Modo",
  start: {
    friend: "Criar o link",
    computer: "Começar o duelo",
  },
  checking: "Verificando o alvo…",
  guided: "Esta é a sua primeira partida, e dicas vão guiar você.",
  own: {
    paste: "Colar meu código",
    back: "Escolher da lista",
    title: "Seu próprio alvo",
    text: "Um arquivo de biblioteca Rust com ao menos uma função pública. Deve ser seguro, determinístico e usar apenas std.",
    text_java:
      "Um arquivo Java com ao menos um método que não seja privado. Deve ser determinístico e usar só as partes simples do JDK, como strings, coleções e Math.",
  },
};

export const settings = {
  rounds: "Rodadas",
  modes: {
    duel: "Dois jogadores atacam e defendem, um de cada vez.",
    battle: "Um time de atacantes contra um time de defensores, que dividem uma suíte.",
    melee: "Cada um planta mutantes e caça os de todos os outros.",
  },
  role: {
    label: "Você vai",
    attackers: "Atacar",
    defenders: "Defender",
    player: "Jogar",
    host: "Só organizar",
  },
  pace: {
    label: "Relógios",
    standard: { name: "Padrão", text: "3 minutos para atacar e 4 para defender." },
    beginner: { name: "Iniciante", text: "6 minutos para atacar e 8 para defender." },
    off: { name: "Sem", text: "Leve o tempo que precisar." },
    custom: { name: "Outro", text: "0 desliga o relógio." },
  },
  more: "Mais opções",
  strictness: {
    label: "Mutantes",
    operator: {
      name: "Operador",
      text: "Troque um operador, literal ou variável, ou apague uma instrução.",
    },
    fair: {
      name: "Justo",
      text: "Mude até 10 símbolos (nomes, números e operadores) em uma função. Não acrescente desvios, laços ou comparações, nem chamadas ou constantes que o código não tenha, nem números além de 0, 1 ou 2.",
      text_java:
        "Mude até 10 símbolos (nomes, números e operadores) em um método. Não acrescente desvios, laços ou comparações, nem chamadas ou constantes que o código não tenha, nem números além de 0, 1 ou 2.",
    },
    free: {
      name: "Livre",
      text: "Qualquer mudança é permitida, dentro do corpo de uma função.",
      text_java: "Qualquer mudança é permitida, dentro do corpo de um método.",
    },
  },
  minutes: "Minutos",
  minutes_hint: "Com 0, a partida vai até você encerrá-la.",
  attack_seconds: "Segundos para atacar",
  attack_seconds_hint: "Depois desse tempo, o defensor vence a rodada.",
  defend_seconds: "Segundos para defender",
  defend_seconds_hint: "Depois disso, o mutante sobrevive.",
  answer_seconds: "Segundos para responder a uma alegação",
  answer_seconds_hint: "Depois disso, a alegação conta como aceita.",
  max_calls: "Chamadas ao alvo por teste",
  max_calls_hint: "Um limite baixo impede que um só laço mate tudo.",
  reveal_seconds: "Segundos em que a diferença fica oculta",
  reveal_seconds_hint:
    "Durante esse tempo a defesa só vê qual linha mudou, e precisa escrever testes pela descrição do código.",
  decider: "Terminar com a decisiva",
  decider_hint:
    "Nesta última rodada os dois recebem o mesmo mutante. Em segredo, cada um o mata ou alega que é equivalente.",
  show_tests: "Mostrar todos os testes a quem ataca",
  show_tests_hint: "Senão, veem só a cobertura e os testes que mataram.",
  chat: "Chat",
  chat_hint: "Cada time tem o seu. Você pode desligá-lo durante a partida.",
  public: "Listar a partida publicamente",
  public_hint: "Senão, só quem tem o link a encontra.",
};

export const invitation = {
  share: "Envie este link a um amigo",
  first: "Quem aceitar primeiro será seu adversário. Os demais podem assistir.",
  link: "Link da partida",
  copy: "Copiar",
  copied: "Copiado",
  waiting: "Esperando seu adversário…",
  computer: "Jogar contra o computador",
  challenge: "{{name}} desafia você",
  open: "Entre neste duelo",
  pitch:
    "Vocês se revezam: um planta um pequeno bug neste código, e o outro escreve um teste que o pega.",
  join: "Aceitar o duelo",
  watch: "Só quer assistir? Fique nesta página, e a partida aparecerá.",
  gather: "Envie este link aos jogadores",
  minutes_zero: "Até o anfitrião encerrar",
  minutes_one: "{{count}} minuto",
  minutes_other: "{{count}} minutos",
  hidden: "Diferenças ocultas por {{time}}",
  seeded_mutants_one: "{{count}} mutante semeado",
  seeded_mutants_other: "{{count}} mutantes semeados",
  seeded_tests_one: "{{count}} teste semeado",
  seeded_tests_other: "{{count}} testes semeados",
  rounds_one: "{{count}} rodada",
  rounds_other: "{{count}} rodadas",
  clocks: "Ataque {{attack}} · Defesa {{defend}}",
  mutants: "Mutantes: {{kind}}",
};
