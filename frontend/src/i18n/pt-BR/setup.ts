// Setting up a game and inviting to it, in Brazilian Portuguese.

export const invite = {
  subject: "Escolha o alvo",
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
    hint: "Ou cole abaixo.",
    paste: "Colar meu código",
    back: "Escolher da lista",
    title: "Seu próprio alvo",
    text: "Um arquivo de biblioteca Rust com ao menos uma função pública. Deve ser seguro, determinístico e usar apenas std.",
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
      text: "Edite uma função, em até 10 símbolos. Sem novos desvios, laços ou comparações, sem chamadas ou constantes que o alvo não tenha, e sem números a mais além de 0, 1 ou 2.",
    },
    free: {
      name: "Livre",
      text: "Vale tudo, dentro do corpo de uma função.",
    },
  },
  minutes: { label: "Minutos", text: "Com 0, a partida vai até você encerrá-la." },
  attack_seconds: { label: "Segundos para atacar", text: "Depois disso, a rodada é do defensor." },
  defend_seconds: { label: "Segundos para defender", text: "Depois disso, o mutante sobrevive." },
  answer_seconds: {
    label: "Segundos para responder a uma alegação",
    text: "Depois disso, a alegação conta como aceita.",
  },
  max_calls: {
    label: "Chamadas ao alvo por teste",
    text: "Um limite baixo impede que um só laço mate tudo.",
  },
  reveal_seconds: {
    label: "Segundos em que a diferença fica oculta",
    text: "Até lá a defesa só vê a linha, e precisa testar pela especificação.",
  },
  decider: {
    label: "Terminar com a decisiva",
    text: "Os dois recebem o mesmo mutante e, em segredo, matam ou alegam.",
  },
  show_tests: {
    label: "Mostrar todos os testes a quem ataca",
    text: "Senão, veem só a cobertura e os testes que mataram.",
  },
  chat: { label: "Chat", text: "Cada time tem o seu. Você pode desligá-lo durante a partida." },
  public: { label: "Listar a partida publicamente", text: "Senão, só quem tem o link a encontra." },
};

export const invitation = {
  share: "Envie este link a um amigo",
  first: "Quem aceitar primeiro será seu adversário. Os demais podem assistir.",
  link: "Link da partida",
  copy: "Copiar",
  copied: "Copiado",
  waiting: "Esperando seu adversário…",
  computer: "Jogar contra o computador",
  cancel: "Cancelar a partida",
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
