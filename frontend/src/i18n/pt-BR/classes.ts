// Classes and libraries, in Brazilian Portuguese.

export const classes = {
  account:
    "Você precisa de uma conta para uma turma, para que seu trabalho fique salvo no seu nome. Entre ou crie uma.",
  none: "Você ainda não está em nenhuma turma.",
  waiting: "Durante a prática, sua partida abre aqui sozinha. Em outras páginas, avisaremos você.",
  save: "Salvar",
  set_password: "Defina uma senha para poder entrar de novo em outro dia ou computador.",
  left_out: {
    text: "A lista da turma não tem esta conta, então sua nota não chegaria ao sistema do curso. Use seu cartão de acesso ou o link do e-mail sem sair desta conta, ou avise quem dá a aula.",
    slip: "Digitar o código do cartão",
    address: "Confirmar o endereço que está na lista",
  },
  roles: {
    student: "Estudante",
    assistant: "Assistente",
    owner: "Responsável",
  },
  create: {
    field: "Nome da turma",
    field_hint: "No próximo passo você adiciona estudantes, com um código da turma ou uma lista.",
    action: "Criar a turma",
  },
  join: {
    title: "Entrar em uma turma",
    field: "Código da turma",
    field_hint: "Peça este código a quem dá a aula.",
    action: "Entrar na turma",
  },
  tabs: {
    people: "Pessoas",
    lab: "Prática",
    assignments: "Tarefas",
    grades: "Notas",
    settings: "Ajustes",
  },
  delete: {
    action: "Excluir a turma",
    text: "Excluir a turma apaga de vez suas tarefas, suítes e notas. Partidas e contas continuam, e suas próximas listas reencontram as mesmas contas.",
  },
};

export const people = {
  role: "Papel",
  role_of: "Papel de {{name}}",
  students_zero: "Nenhum estudante ainda",
  students_one: "{{count}} estudante",
  students_other: "{{count}} estudantes",
  goes_by: "como {{name}}",
  off_roster: "Fora da lista",
  states: {
    unclaimed: "Ainda não entrou",
    link: "Sem senha",
    password: "Tem senha",
  },
  change_role: {
    title: "Mudar o papel de {{name}} para {{role}}?",
    action: "Mudar o papel",
    student: "A pessoa verá só o próprio trabalho e terá nota.",
    assistant:
      "A pessoa verá o trabalho e a nota de todos, conduzirá práticas e entregará os primeiros cartões de acesso.",
    owner:
      "A turma passa a ser dessa pessoa, e quem responde por ela hoje vira assistente. Só ela ou quem administra o site pode devolvê-la.",
  },
  remove: {
    action: "Remover",
    title: "Remover {{name}} da turma?",
    text: "O trabalho fica guardado e volta a contar se a pessoa retornar.",
  },
  code: {
    title: "Entrada por código",
    text: "Escaneie, ou acesse {{address}} e digite:",
    link: "O link da turma",
    closed: "A turma não aceita estudantes por código.",
    close: "Encerrar a entrada por código",
    open: "Gerar um novo código",
  },
};

export const merging = {
  left_out_one: "{{count}} estudante fica fora do arquivo de notas",
  left_out_other: "{{count}} estudantes ficam fora do arquivo de notas",
  why: "A lista mais recente não tem essas pessoas, então o sistema do curso não saberia onde pôr as notas. Una cada uma à sua linha da lista, ou importe uma lista que as tenha.",
  ask_owner:
    "A lista mais recente não tem essas pessoas. Quem responde pela turma pode unir cada uma à sua linha da lista.",
  open: "Unir…",
  title: "Unir {{name}} a outro estudante",
  same_as: "É a mesma pessoa que",
  choose: "Escolha um estudante",
  nobody: "A turma não tem outro estudante",
  keep: "A conta que fica na turma",
  effect:
    "A conta de {{name}} recebe a linha da lista e o trabalho das duas. A outra conta sai da turma. Não dá para desfazer.",
  action: "Unir os dois",
};

export const roster = {
  title: "Lista da turma",
  file: "Arquivo da lista",
  file_hint:
    "Escolha uma lista de estudantes do Moodle, Canvas, Blackboard ou de uma planilha. Você vê uma prévia antes. Importar de novo só atualiza a lista.",
  preview: "Isto é o que foi lido de {{file}}. Nada mudou ainda.",
  apply: "Aplicar a lista",
  change: "O que acontece",
  fields: {
    name: "Nome",
    email: "E-mail",
    login: "Usuário",
    id: "Matrícula",
    group: "Grupo",
  },
  match: "Vai para a conta",
  unproved_one:
    "{{count}} linha pode ser de uma conta que já existe, mas nada prova isso. Marque-a só se tiver certeza. Senão ela ganha uma conta nova, e o estudante pode unir as duas com o cartão de acesso.",
  unproved_other:
    "{{count}} linhas podem ser de contas que já existem, mas nada prova isso. Marque só aquelas de que tiver certeza. As outras ganham contas novas, e cada estudante pode unir as duas com o cartão de acesso.",
  accept_all: "Marcar todas",
  reasons: {
    same_row: "Já tinha esta linha",
    removed: "Tinha esta linha antes da remoção",
    staff: "É da equipe da turma",
    same_name: "Tinha uma linha com este nome",
    other_class: "De outra turma sua",
    verified_address: "Confirmou este endereço",
    same_id_only: "Tinha esta matrícula, com outro nome",
    name_in_other_class: "Mesmo nome em outra turma sua",
    unverified_address: "Informou este endereço, sem confirmar",
    similar_name: "Só o nome é parecido",
  },
  changes: {
    new: "Conta nova",
    linked: "Já tem conta",
    by_name: "Reconhecido pelo nome",
    updated: "Atualizado",
    same: "Sem mudança",
  },
  missing: "Estes estudantes não estão neste arquivo, mas continuam na turma: {{names}}.",
  notes: "Linhas a conferir",
  line: "Linha",
  note_kinds: {
    not_a_person: "Ignorada: não é estudante",
    test_student: "Ignorada: estudante de teste",
    staff: "Ignorada: tem papel de equipe",
    repeated: "Ignorada: repete a linha {{line}}",
    namesake:
      "Mantida: tem o mesmo nome da linha {{line}}. Se for a mesma pessoa, apague uma delas do arquivo.",
  },
};

export const signInLinks = {
  title: "Links de acesso",
  everyone: "Para todos os estudantes",
  print: "Mostrar para imprimir",
  mail: "Enviar por e-mail",
  send_to_printer: "Imprimir",
  text: "Cada cartão impresso tem o link de acesso de um estudante. Quem o tiver pode entrar como esse estudante, então entregue-o em mãos.",
  reset: "Cartão para nova senha",
  kinds: {
    sign_in: "Vale uma vez, por 30 dias",
    reset: "Define uma nova senha, em até um dia",
    has_password: "Entre como sempre",
  },
  ask_owner:
    "Estes estudantes já entraram antes, então só quem responde pela turma pode dar outro link a eles: {{names}}.",
  ask_admin:
    "Estas contas dão acesso a mais do que esta turma, então só quem administra o site pode criar um link para elas: {{names}}.",
  mailed_one: "O servidor de e-mail aceitou {{count}} mensagem.",
  mailed_other: "O servidor de e-mail aceitou {{count}} mensagens.",
  unsent_one: "{{count}} e-mail não foi enviado.",
  unsent_other: "{{count}} e-mails não foram enviados.",
  mail_states: {
    waiting: "E-mail na fila de envio",
    retrying: "E-mail ainda não enviado; haverá nova tentativa ({{detail}})",
    sent: "E-mail enviado",
    failed: "O e-mail falhou ({{detail}})",
    interrupted: "E-mail não enviado, pois o site foi reiniciado. Envie de novo.",
  },
};

export const lab = {
  new: "Iniciar uma prática",
  everyone: "Incluir também os ausentes",
  present: "Presente",
  absent: "Ausente",
  removed: "Fora da prática",
  teams: {
    label: "Equipes",
    random: "Ao acaso",
    group: "Por grupo",
    rating: "Por rating",
    hint: "Cada estudante assume o papel oposto ao da última vez. Quem ficar sem oponente enfrenta o computador. Quem chegar depois recebe uma partida automaticamente.",
  },
  size: "Jogadores por partida",
  size_hint: "Este é o número máximo.",
  start_zero: "Iniciar a prática",
  start_one: "Iniciar para {{count}} estudante",
  start_other: "Iniciar para {{count}} estudantes",
  attendance: "Presentes: {{present}} de {{total}}",
  absent_names: "Ausentes: {{names}}",
  report: "Relatório da última prática",
  running_one: "{{count}} partida",
  running_other: "{{count}} partidas",
  paused: "Todas as partidas estão pausadas",
  pause: "Pausar todas",
  resume: "Retomar todas",
  extend: "Mais {{minutes}} minutos",
  rematch: {
    action: "Revanche em todas",
    title: "Recomeçar todas as partidas?",
    text: "As partidas terminam com o placar atual, e os mesmos jogadores se enfrentam com os lados trocados.",
  },
  end: {
    action: "Encerrar a prática",
    title: "Encerrar a prática?",
    text: "Todas as partidas terminam com o placar atual.",
  },
  game: "Partida {{number}}",
  finished: "Encerrada",
  help: "Podem precisar de ajuda",
  unseated: "Sem partida",
  idle: "Parado há {{time}}",
  stuck: {
    compiler: "{{number}} jogadas recusadas: não compila",
    fails_on_subject: "{{number}} jogadas recusadas: o teste falha no alvo",
    rule: "{{number}} jogadas recusadas: fere uma regra",
  },
  remove: "Tirar da prática",
  seat: "Colocar em uma partida",
  move: {
    to: "Mover para a partida {{number}}",
    duel: "Um estudante pode assumir o lugar do computador em um duelo. O duelo que deixa termina, e o oponente ganha outro.",
    team: "Quem troca de lado na mesma partida leva seus pontos.",
  },
};

export const assignments = {
  none: "Nenhuma tarefa ainda.",
  new: "Nova tarefa",
  kind: "Tipo",
  set: "Passar a tarefa",
  due: "até {{when}}",
  due_date: "Prazo",
  revise: "Alterar",
  open: "Fazer",
  chapters: "Capítulos",
  campaign: "Campanha",
  no_chapter: "Escolha ao menos um capítulo.",
  no_campaign: "Crie uma campanha antes",
  delete: {
    action: "Excluir",
    title: "Excluir {{name}}?",
    text: "A tarefa deixa de contar para as notas, e as suítes entregues são apagadas.",
  },
  kinds: {
    suite: {
      name: "Suíte individual",
      text: "Cada estudante escreve uma suíte de testes sozinho. A nota é a parcela de um conjunto de mutantes que ela mata. O conjunto tem os mutantes matáveis gerados e os das práticas desta turma até agora.",
      amount: "Máximo de testes",
    },
    puzzles: {
      name: "Desafios",
      text: "A nota é a parcela dos desafios que o estudante resolve.",
    },
    games: {
      name: "Partidas",
      text: "Conta qualquer partida encerrada em que o estudante fez um lance, ganhando ou perdendo.",
      amount: "Número de partidas",
    },
    labelling: {
      name: "Rotulagem",
      text: "A nota é a parcela de acertos em mutantes de rótulo conhecido, multiplicada pela parcela dos mutantes pedidos que o estudante rotula.",
      amount: "Mutantes a rotular",
    },
  },
  asks: {
    puzzles_one: "{{count}} desafio",
    puzzles_other: "{{count}} desafios",
    games_one: "Jogar {{count}} partida",
    games_other: "Jogar {{count}} partidas",
    labelling_one: "Rotular {{count}} mutante",
    labelling_other: "Rotular {{count}} mutantes",
    suite_one: "{{count}} teste para {{subject}}",
    suite_other: "Até {{count}} testes para {{subject}}",
  },
};

export const suite = {
  text: "Escreva testes que pegariam pequenos defeitos neste código. O que estiver na sua suíte em {{when}} é entregue.",
  covered: "Sua suíte executa {{share}} das linhas",
  calls: "Até {{limit}} chamadas",
  add: "Adicionar à suíte",
  size: "Sua suíte: {{size}} de {{limit}}",
  remove: "Remover {{name}}",
};

export const grades = {
  total: "Nota",
  out_of: "de 100",
  weight: "peso {{weight}}",
  weights: "Pesos da nota",
  so_far: "Nota até agora",
  download: "Baixar as notas",
  line: "Linha",
  labs: "Práticas",
  done: "Feito",
  not_done: "Não feito",
  parts: {
    suite: "Suíte individual",
    puzzles: "Desafios",
    labels: "Rótulos",
    participation: "Participação",
  },
  hints: {
    suite: "A parcela dos mutantes do conjunto que a suíte mata.",
    puzzles: "A parcela resolvida dos desafios passados.",
    labels: "Acerto nos mutantes conhecidos.",
    participation: "Práticas e partidas pedidas em que o estudante fez algum lance.",
  },
  text: "As notas vão até 100. Uma tarefa conta depois do prazo, e uma parte sem nada vencido fica de fora. O arquivo mantém as colunas da sua lista, para que o sistema de origem possa importá-lo.",
  nobody: "As notas aparecem quando a turma tiver estudantes.",
  pool: "O árbitro está preparando o conjunto de mutantes…",
  running: "Executando suítes: {{done}} de {{total}}",
  failed: "A correção falhou e está sendo refeita. O log do servidor tem a causa.",
  progress: "Iniciada por {{started}} de {{total}}. Média: {{mean}}.",
  pool_size_one: "O conjunto tem {{count}} mutante.",
  pool_size_other: "O conjunto tem {{count}} mutantes.",
  most_missed: "Mutantes que mais escapam",
  suites_missing: "Suítes de que escapa",
  labels: "Rotulados: {{answered}}.",
  labels_right: "Rotulados: {{answered}}. Acertos: {{right}} dos {{known}} conhecidos.",
  unchecked:
    "Nenhuma resposta foi sobre um mutante de rótulo conhecido, então não se sabe o acerto e este trabalho fica sem nota.",
  unchecked_short:
    "Nenhuma resposta foi sobre um mutante de rótulo conhecido, e poucos mutantes foram rotulados, então metade das respostas conta como certa.",
  not_due: "Isto entra na nota depois do prazo.",
  tests_zero: "Nenhum teste.",
  tests_one: "{{count}} teste.",
  tests_other: "{{count}} testes.",
  sealed: "O que a suíte mata aparece depois do prazo.",
  kills: "Mortos: {{killed}} de {{pool}} mutantes.",
  test_kills: "mata {{number}}",
  missed_one: "{{count}} mutante escapou",
  missed_other: "{{count}} mutantes escaparam",
};

export const library = {
  text: "Seus próprios alvos e desafios. Ninguém os vê até que você os use em uma partida, prática, tarefa ou torneio.",
  delete: "Tarefas e partidas que o usam continuam funcionando.",
  settling:
    "O árbitro está verificando quais mutantes deste alvo são equivalentes. Isso pode levar um minuto.",
  kind: "Tipo",
  own_mutants: {
    title: "Mutantes próprios",
    text: "Estes vieram com o alvo. Cada um que pode ser morto também conta nas notas das tarefas.",
    starts: "Abre batalhas e todos contra todos",
    yes: "Sim",
    no: "Não",
  },
  subject: {
    title: "Adicionar um alvo",
    file: "Arquivo Rust",
    file_java: "Arquivo Java",
    file_hint: "Ou cole o código abaixo. Deve ser uma biblioteca que usa só std.",
    file_hint_java: "Ou cole o código abaixo. Pode estar em qualquer pacote.",
    add: "Verificar e adicionar",
  },
  puzzles: {
    title: "Adicionar desafios",
    file: "Arquivo zip com as pastas dos desafios",
    file_hint:
      "A página do manual sobre desafios mostra como escrever um. Desafios e capítulos do Code Defenders funcionam como estão. Cada um é verificado antes de entrar.",
    checking: "Verificando cada desafio…",
    caveats:
      "Os desafios foram adicionados. O árbitro não conseguiu confirmar estes, então confira-os você:",
  },
  import: {
    title: "Importar uma classe do Code Defenders",
    class: "Classe sob teste",
    class_hint: "Um arquivo Java.",
    dependencies: "Dependências (opcional)",
    dependencies_hint: "Um arquivo zip com os arquivos Java de que a classe precisa.",
    mutants: "Mutantes (opcional)",
    mutants_hint: "Um arquivo zip com cópias alteradas da classe.",
    tests: "Testes (opcional)",
    tests_hint: "Um arquivo zip com classes JUnit.",
    clear: "Limpar os arquivos",
    submit: "Verificar e importar",
    checking: "Compilando a classe e rodando os testes nos mutantes…",
    failed: "Nada foi importado. Corrija este arquivo e escolha-o de novo: {{file}}",
    done: "Importado:",
    kept: "Dependências: {{helpers}}. Mutantes: {{mutants}}. Testes: {{tests}}.",
    all_kept: "Nada ficou de fora.",
    left_out: "Ficaram de fora",
    nth_test: "{{file}}, teste {{number}}",
  },
  kinds: {
    easy: {
      name: "Fáceis",
      text: "um teste simples de um caminho, resultado ou limite o mata",
    },
    hard: {
      name: "Difíceis",
      text: "só uma busca acha um teste que o mata",
    },
    equivalent: {
      name: "Equivalentes",
      text: "o árbitro tem uma prova",
    },
    unknown: {
      name: "Em aberto",
      text: "o árbitro não conseguiu decidir, então nunca vale nota",
    },
  },
};
