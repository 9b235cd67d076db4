// Imported projects in Brazilian Portuguese, and who may import them.

import type * as en from "../en/projects";

export const projects = {
  pitch:
    "Rode os testes de um projeto Cargo nos mutantes dele e veja quais bugs eles deixariam passar.",
  account: "Para importar um projeto é preciso ter conta. Entre ou crie uma.",
  own: "Seus projetos",
  none: "Nenhum ainda. Os projetos importados aparecem aqui.",
  import: {
    title: "Importar um projeto",
    from: "Origem",
    kinds: { zip: "Enviar", git: "Git" },
    zip: "Arquivo zip",
    zip_hint:
      "Até {{limit}} MiB, com o Cargo.toml na raiz ou em uma pasta. Deixe a pasta target de fora.",
    git: "URL do repositório",
    git_hint: "Uma URL https que não peça senha. Para um branch ou uma tag, acrescente #nome.",
    operators: "Operadores",
    more: "Pacotes, features e testes",
    packages: "Pacotes",
    packages_hint: "Nomes separados por vírgula. Deixe vazio para todos.",
    features: "Features",
    full_matrix: "Registrar todas as mortes, para a menor suíte. É mais lento.",
    doctests: "Rodar os doctests, como faz o cargo test.",
    skip_failing: "Ignorar os testes que falham antes de qualquer mutação.",
    sending: "Enviando o projeto…",
    action: "Analisar",
    tells: "O código fica neste servidor. Você recebe um aviso aqui quando a análise terminar.",
    mails:
      "O código fica neste servidor. Você recebe um aviso e um e-mail quando a análise terminar.",
  },
  sets: {
    default: { name: "Padrão", text: "Os operadores do Major e os feitos para Rust: {{names}}." },
    selective: { name: "Seletivos", text: "Os cinco da mutação seletiva: {{names}}." },
    major: {
      name: "Major",
      text: "Os nove da ferramenta Major, para comparar com estudos em Java: {{names}}.",
    },
    all: { name: "Todos", text: "Muito mais mutantes, e mais deles equivalentes ou triviais." },
    own: { name: "Escolher", text: "Marque ao menos um operador." },
  },
  state: {
    running: "Rodando",
    waiting: "Na fila",
    finished: "Pronto",
    cancelled: "Cancelado",
    failed: "Falhou",
  },
  stage: {
    waiting: "Esperando a vez…",
    fetching: "Buscando o código e as dependências…",
    building: "Compilando o projeto…",
    checking: "Rodando os testes dele…",
    mutating: "Compilando os mutantes…",
    testing: "Testando os mutantes…",
    triage:
      "Todos os mutantes foram testados. O árbitro está verificando quais sobreviventes são equivalentes…",
  },
  ahead_one: "Há {{count}} análise na frente",
  ahead_other: "Há {{count}} análises na frente",
  judged: "{{done}} de {{total}} mutantes",
  leave: "Pode sair desta página: a análise continua.",
  cancel: "Cancelar a análise",
  cancelled: "A análise foi cancelada. Os resultados obtidos até aqui ficam guardados.",
  resume: "Retomar",
  earlier: "Os resultados abaixo são da última análise que teve algum.",
  upload_failed:
    "Isto se refere à versão enviada. Ela não substituiu nada, e o projeto mantém o código anterior.",
  fault:
    "A análise falhou por um problema no servidor, não no projeto. O log do servidor diz por quê.",
  without_failing: "Continuar sem esses testes",
  added_failed: "O erro está nos testes adicionados aqui. As próximas análises rodam sem eles.",
  without_added: "Continuar sem os testes adicionados",
  with_doctests: "Tentar com os doctests",
  news: {
    done: "A análise de {{name}} está pronta",
    failed: "A análise de {{name}} falhou",
  },
  by: "Importado por {{owner}} em {{date}}",
  results: "Resultados",
  tabs: {
    survivors: "Sobreviventes",
    files: "Arquivos",
    operators: "Operadores",
    suite: "Menor suíte",
  },
  score: {
    all: "Escore de mutação",
    unit: "Só testes de unidade",
    system: "Só testes de integração",
  },
  columns: { operator: "Operador", killed: "Mortos", alive: "Vivos", score: "Escore" },
  tests_one: "{{count}} teste",
  tests_other: "{{count}} testes",
  duplicates_one: "{{count}} duplicata",
  duplicates_other: "{{count}} duplicatas",
  status: {
    killed: "Morto",
    timeout: "Tempo esgotado",
    survived: "Sobreviveu",
    not_reached: "Não alcançado",
    equivalent: "Equivalente",
    invalid: "Inválido",
    inactive: "Não compilado",
    skipped: "Não julgado",
  },
  fate: {
    killed: "Morto por {{tests}}.",
    timeout: "Ele rodou por tempo demais em {{tests}}, o que conta como morte.",
    survived: "Os testes passam com esta mudança.",
    not_reached: "Nenhum teste executa este código.",
    equivalent: "Ele gera o mesmo código otimizado, então nenhum teste pode matá-lo.",
    invalid: "Ele não compila: {{reason}}.",
    inactive: "Um cfg deixa este código fora da compilação.",
    skipped: "A análise terminou, ou esgotou suas compilações, antes da vez deste mutante.",
    breaks_tests: "Ele quebra os testes durante a compilação, o que conta como morte: {{reason}}.",
  },
  duplicate: "É uma duplicata de {{id}}.",
  impact: "Impacto {{impact}}",
  ranking:
    "Comece pelo topo. O impacto de um mutante é o número de outros pontos do código que ele fez rodar mais ou menos vezes, sem que nenhum teste notasse.",
  more_one: "Há mais {{count}} em Arquivos e nos downloads.",
  more_other: "Há mais {{count}} em Arquivos e nos downloads.",
  no_survivors: "Nenhum mutante sobrevive.",
  no_mutants: "Os operadores escolhidos não acham o que mudar neste projeto.",
  no_survivors_yet: "Nenhum dos mutantes julgados sobrevive.",
  skipped: "Os mutantes não julgados contam como vivos, então os escores reais podem ser maiores.",
  partial: "Estes resultados são parciais: a análise terminou antes de julgar todos os mutantes.",
  notes: {
    unread: "{{file}} não tem mutantes, pois não pôde ser lido: {{detail}}",
    settings_unused:
      "Estas configurações de .cargo/mutants.toml não têm significado aqui: {{detail}}",
    test_left_out: "Um teste que falha foi ignorado: {{detail}}",
    no_loopback:
      "Os testes ficaram sem loopback, sem sockets Unix e sem /tmp, pois este servidor não permite namespaces: {{detail}}. Um teste que se ignora sem eles não mata nada.",
    generated: "Estes arquivos não têm mutantes, pois foram escritos por um programa: {{detail}}",
    test_disturbed:
      "{{detail}} falha com todos os mutantes embutidos, então os que ele alcança são compilados à parte.",
  },
  file: {
    next: "Próximo sobrevivente",
    play: "Jogar com este arquivo",
    checking: "Conferindo o arquivo…",
    not_alone: "Uma partida precisa de um arquivo independente, sem outro módulo ou crate.",
    pick: "Clique em um marcador na margem para ver os mutantes da linha.",
    patch: "Baixar o patch",
  },
  again: {
    open: "Rodar de novo com novos testes",
    from: "Novos testes",
    ways: { tests: "Escrever aqui", git: "Buscar o último commit", zip: "Enviar nova versão" },
    text: "Enquanto o código testado for o mesmo, só os sobreviventes são testados de novo.",
    tests: "Testes acrescentados",
    tests_hint:
      "Este arquivo entra na pasta `tests` do projeto, então enxerga os itens públicos da biblioteca.",
    action: "Rodar",
  },
  share: {
    title: "Compartilhar",
    text: "Quem tiver este link pode ler o código e os resultados.",
    link: "Link deste projeto",
    downloads: "Downloads:",
  },
  delete: {
    action: "Excluir",
    title: "Excluir {{name}}?",
    text: "O código e os resultados saem do servidor, e o link deixa de funcionar.",
    campaigns_one:
      "A campanha dele mostra o código, então também é excluída, com todas as respostas.",
    campaigns_other:
      "As {{count}} campanhas dele mostram o código, então também são excluídas, com todas as respostas.",
    games: "Uma partida iniciada com um dos arquivos mantém a sua cópia desse arquivo.",
  },
};

export const obstacle: typeof en.obstacle = {
  unreadable: "Não foi possível ler o projeto.",
  not_zip: "O arquivo zip está danificado. Gere-o de novo.",
  too_large: "O arquivo zip passa do limite de {{limit_mib}} MiB.",
  too_large_unpacked: "Descompactado, o projeto passa do limite de {{limit_mib}} MiB.",
  too_many_files: "O projeto passa do limite de {{limit}} arquivos.",
  escapes: "Uma entrada do zip aponta para fora da pasta dele. Remova-a.",
  not_https: "Só são aceitas URLs `https://` sem usuário nem senha.",
  private_address: "O projeto, ou uma dependência, está em um endereço privado.",
  not_cloned: "Não foi possível clonar o repositório. Confira se a URL não pede senha.",
  no_manifest: "Não há um `Cargo.toml` nele.",
  several_projects: "Há vários projetos nele. Importe um de cada vez.",
  bad_manifest: "O Cargo não consegue ler o projeto.",
  bad_settings: "Não foi possível ler as configurações em `.cargo/mutants.toml`.",
  bad_filter: "Não foi possível ler um filtro de arquivos em `.cargo/mutants.toml`.",
  nothing_chosen:
    "Os filtros de `.cargo/mutants.toml` não correspondem a nenhum arquivo de código.",
  no_such_package: "O projeto não tem um pacote com este nome.",
  not_fetched: "Não foi possível buscar as dependências.",
  does_not_build: "O projeto não compila.",
  no_tests: "O projeto não tem testes, então nenhum mutante poderia ser morto.",
  failing_tests:
    "Alguns testes falham antes de qualquer mutação. Aqui eles rodam sem rede além do loopback, e sem arquivos de fora do projeto.",
};

export const permissions = {
  title: "Professores",
  text: "Professores podem conduzir turmas e torneios, e importar projetos Cargo para este servidor analisar.",
  none: "Ainda não há nenhum.",
  email: "E-mail confirmado de uma conta",
  add: "Tornar professor",
  remove: "Remover",
  students:
    "Deixar que estudantes também importem projetos: ou seja, qualquer pessoa que crie uma conta.",
};
