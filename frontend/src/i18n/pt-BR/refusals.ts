// Refusals in Brazilian Portuguese: one text for each of the server's codes.

import type * as en from "../en/refusals";

export const refusal: typeof en.refusal = {
  offline: "Não foi possível falar com o servidor. Confira sua conexão e tente de novo.",

  // The rules.
  not_a_player: "Você não está jogando esta partida.",
  not_started: "A partida não começou: falta um jogador.",
  game_over: "A partida acabou.",
  already_started: "A partida já começou.",
  no_such_seat: "Não há esse jogador nesta partida.",
  no_sides: "Só uma batalha tem lados para escolher.",
  not_finished: "A partida ainda não acabou.",
  game_full: "A partida já tem todos os jogadores.",
  seat_taken: "Esse lado já está ocupado.",
  not_your_turn: "Não é a sua vez.",
  not_attacking: "Só o atacante pode enviar um mutante, no começo de uma rodada.",
  not_defending: "Só quem defende contra um mutante vivo pode alegar que ele é equivalente.",
  no_claim: "Não há alegação para você responder.",
  must_answer: "Aceite a alegação ou refute-a com um teste.",
  not_revealed:
    "Você só pode alegar que um mutante é equivalente depois que a mudança for mostrada.",
  no_tries_left:
    "Você já usou seus {{limit}} testes neste mutante. Alegue que ele é equivalente, ou passe.",
  no_spare_tests: "Você só pode adicionar {{limit}} testes antes da sua próxima defesa.",
  rounds_over: "As rodadas acabaram, e sua suíte não recebe mais testes.",
  round_over: "Essa rodada já terminou. Seu lance não foi jogado.",
  spare_test_too_late:
    "Seu teste extra chegou depois do mutante, então não foi jogado e não gastou tentativa. Envie-o de novo para tentá-lo no mutante.",
  other_turn:
    "Este teste foi enviado para outra vez de jogar, então não foi jogado e não custou nada.",
  too_late_to_cancel: "O duelo já tinha começado, então não foi cancelado.",
  time_is_up: "O tempo acabou antes de o lance chegar.",
  mutant_not_in_play: "O mutante {{mutant}} não está em jogo.",
  repeated_mutant: "Isto repete o mutante {{mutant}} desta partida. Mude outra coisa.",
  in_play_elsewhere:
    "Outra partida em andamento tem um mutante como este, e jogá-lo aqui revelaria a resposta. Mude outra linha.",
  repeated_test: "Isto repete `{{name}}`, que já está na sua suíte.",
  stale: "A partida mudou enquanto este lance era julgado. Envie-o de novo.",
  out_of_range: "“{{label}}” deve ficar entre {{min}} e {{max}}.",
  claim_impossible:
    "“{{label}}” deve ser menor que {{seconds}}, pois {{clock}} dura {{seconds}} segundos, e só se pode alegar equivalência depois que a diferença aparece.",

  // Battles and melees.
  opponent_gone: "A conta do seu adversário não existe mais, então não há revanche.",
  only_for_duels: "Só um duelo tem revanche.",
  host_has_not_started: "O anfitrião ainda não começou a partida.",
  you_left: "Você saiu desta partida. Entre de novo para continuar.",
  no_turns: "Esta partida não tem turnos, então não há vez a passar.",
  attackers_only: "Só atacantes podem enviar mutantes.",
  defenders_only: "Só defensores podem adicionar testes ou fazer alegações.",
  mutant_needed: "Escolha o mutante a que este lance se refere.",
  own_mutant: "Você não pode alegar que seu próprio mutante é equivalente.",
  already_claimed: "Já há uma alegação sobre o mutante {{mutant}}.",
  too_many_claims: "Você tem {{limit}} alegações abertas, que é o limite. Espere uma resposta.",
  too_many_earning:
    "Você tem {{limit}} mutantes rendendo pontos, que é o limite. Espere um deles parar.",
  line_taken: "Seu mutante {{mutant}} ainda está vivo na linha {{line}}. Escolha outra linha.",
  too_many_bots: "Uma partida tem no máximo {{limit}} jogadores de computador.",
  seed_killed: "O teste semeado `{{name}}` mata este mutante. Tire um dos dois.",
  seed_unsettled:
    "O árbitro não consegue decidir se este mutante é equivalente, então não poderia responder a uma alegação.",
  repeated_seed: "Um teste anterior tem o mesmo código, e uma partida só o aceita uma vez.",
  too_many_mutants:
    "Estes operadores geram {{count}} mutantes, e uma campanha aceita no máximo {{limit}}. Escolha menos operadores, ou menos código.",
  too_many_games: "Você tem mais de {{limit}} partidas encerradas. Escolha quais usar.",
  too_many_seeds:
    "Uma partida pode ser semeada com no máximo {{tests}} testes e {{mutants}} mutantes.",
  too_few_generated:
    "Só {{available}} mutantes gerados sobrevivem aos testes semeados e podem ser resolvidos. Peça {{available}} ou menos.",
  chat_off: "O anfitrião desligou o chat.",
  too_many_messages: "O limite é de {{per_minute}} mensagens por minuto. Espere um pouco.",

  // Code.
  too_large: "O texto passa do limite de {{limit_kib}} KiB. Encurte-o.",
  too_deep:
    "Aqui, parênteses ou operadores se aninham além do limite de {{limit}}. Divida este trecho.",
  unbalanced: "Um parêntese, chave, aspa ou comentário está sem par aqui. Feche-o ou remova-o.",
  syntax: "Isto não é {{name}} válido: {{detail}}.",
  unicode_escape: "Escreva o próprio caractere no lugar do escape `{{escape}}`.",
  does_not_compile: "Não compila: {{detail}}",
  compile_limit:
    "A compilação passou do limite de {{seconds}} s ou {{memory_mib}} MiB. Simplifique o código.",
  fails_on_subject: "Um teste deve passar no alvo original, e este falha nele.",
  too_many_calls:
    "O teste chama o alvo {{calls}} vezes, e o limite é {{limit}}. Escolha menos entradas.",
  subject_unused:
    "Este teste nunca usa o alvo, então não pode matar nenhum mutante. Chame uma função do alvo e confira o resultado.",
  subject_unused_java:
    "Este teste nunca usa o alvo, então não pode matar nenhum mutante. Chame um método do alvo e confira o resultado.",
  breaks_tests:
    "Testes que compilam com o alvo não compilam com este mutante. Mantenha todos os tipos como estavam.",
  unsafe_code: "As partidas usam Rust seguro. Escreva isto sem `{{keyword}}`.",
  forbidden:
    "`{{name}}` {{hazard}}, por isso não é permitido nas partidas. Escreva isto de outro jeito.",
  whole_library:
    "Isto importa `{{root}}` inteiro. Indique a parte de que precisa, como em `use {{root}}::cmp::max;`.",
  unknown_macro:
    "`{{name}}!` não é uma macro permitida nas partidas. Confira a grafia, ou use uma como `assert!`, `assert_eq!`, `vec!` ou `format!`.",
  forbidden_attribute: "As partidas não permitem o atributo `#[{{name}}]` aqui. Remova-o.",
  module_file:
    "`mod {{name}};` leria outro arquivo. Ponha o código aqui, como `mod {{name}} { … }`, ou remova-o. Um alvo também pode tê-lo como arquivo auxiliar.",
  helper_name_taken:
    "O arquivo auxiliar `{{name}}` teria o mesmo caminho de outro arquivo. Renomeie-o.",
  macro_piece:
    "Uma macro poderia montar algo proibido a partir de `{{word}}`. Troque o nome, ou escreva este código fora da macro.",
  reserved_name: "Nomes que começam com `__md` pertencem ao juiz. Renomeie `{{name}}`.",
  nothing_to_play:
    "Os testes não teriam o que chamar. Torne ao menos uma função pública, com `pub fn`.",
  no_test:
    "Não há teste aqui. Um teste é uma função com `#[test]` acima dela: `#[test] fn nome() { … }`.",
  several_tests: "Um lance é um teste, e este é um segundo. Remova-o, ou envie-o no próximo lance.",
  nested_test: "O teste está dentro de uma função ou macro. Mova-o para o nível mais externo.",
  test_signature:
    "Um teste é uma função simples, sem parâmetros. Escreva-o como `fn {{name}}() { … }`.",
  expected_message:
    "Todos os pânicos valem o mesmo, digam o que disserem. Escreva apenas `#[should_panic]`.",
  catch_unwind:
    "Um teste não pode capturar um pânico. Para esperar um, ponha `#[should_panic]` acima do teste.",
  sees_memory:
    "`{{name}}` olha para a memória, o que não conta como diferença. Verifique o conteúdo ou o tamanho.",
  foreign_impl:
    "Um teste só pode escrever `impl` para uma struct ou enum que ele declara, e fora de macros. Escreva uma função simples.",
  unchanged:
    "Você não mudou o código: espaços e comentários não contam. Mude o código dentro de uma função.",
  unchanged_java:
    "Você não mudou o código: espaços e comentários não contam. Mude o código dentro de um método.",
  outside_body:
    "Um mutante só edita o corpo de uma função ou o valor de uma constante. Deixe isto como estava.",
  outside_body_java:
    "Um mutante só edita o corpo de um método, construtor ou inicializador, ou o valor de um campo. Deixe isto como estava.",
  several_bodies:
    "Um mutante edita uma só função ou constante, e você também editou `{{first}}`. Desfaça uma das edições.",
  several_bodies_java:
    "Um mutante edita um só método ou campo, e você também editou `{{first}}`. Desfaça uma das edições.",
  adds_item:
    "Um mutante não pode adicionar um item, como `fn`, `const`, `impl` ou `use`. Remova-o; `let` e closures são permitidos.",
  signature_changed:
    "Um mutante mantém todas as assinaturas, e a de `{{name}}` mudou. Deixe-a como estava.",
  constant_in_type:
    "Um tipo depende de `{{name}}`, então esta edição muda uma assinatura. Edite outra coisa.",
  too_many_tokens:
    "A edição adiciona ou troca {{tokens}} símbolos (nomes, números e sinais), e o limite é {{limit}}. Faça uma menor.",
  more_constructs:
    "Um mutante justo não tem mais {{construct}} do que antes. Mude algo que já existe.",
  further_number:
    "`{{number}}` é um número acrescentado, e um mutante justo só pode acrescentar 0, 1 ou 2. Use um deles, ou troque um número do mesmo tipo, como um inteiro por um inteiro.",
  new_call:
    "O alvo nunca chama `{{name}}`, então um mutante justo também não pode. Use o que ele já chama, um método par como `is_some` no lugar de `is_none`, ou `abs`, `min` ou `max`.",
  new_call_java:
    "O alvo nunca chama `{{name}}`, então um mutante justo também não pode. Use o que ele já chama, um método par como `endsWith` no lugar de `startsWith`, ou `abs`, `min` ou `max`.",
  new_constant:
    "O alvo nunca cita a constante `{{name}}`, então um mutante justo também não pode. Use uma constante que já existe, ou troque um número.",
  further_text:
    "Com o texto novo {{text}}, o mutante poderia errar em uma única entrada, o que não é justo. Use um caractere simples, ou troque um texto que já existe.",
  not_one_operator:
    "Nesta partida, um mutante troca um operador, literal ou variável, ou apaga uma instrução. Faça só uma edição dessas.",
  in_helper: "No arquivo auxiliar {{place}}: {{detail}}",

  // Java's move checks.
  outside_class: "Isto deve ficar dentro de uma classe, interface, enum ou record. Mova-o para lá.",
  nothing_to_call:
    "Os testes não teriam o que chamar. Dê a uma classe ao menos um método que não seja privado.",
  reserved_package:
    "O pacote `{{name}}` pertence ao JDK ou a uma biblioteca de testes. Escolha outro nome.",
  no_test_method: "Não há teste aqui. Um teste é um método com `@Test` acima dele.",
  test_never_runs:
    "O JUnit não encontraria este teste. Faça dele um método da classe de teste, ou de uma classe `@Nested` dentro dela. Nenhuma delas pode ser abstrata ou privada.",
  test_method_signature:
    "O JUnit só executa um teste que não retorna nada e não é privado nem estático. Escreva-o como `public void {{name}}`.",
  class_name_taken:
    "O alvo já tem uma classe `{{name}}`, e a sua tomaria o lugar dela. Renomeie a sua.",
  loses_declaration:
    "O mutante não tem mais `{{declaration}}`, que um teste pode usar. Recoloque essa declaração.",
  unlisted_member:
    "`{{name}}` não está na lista de classes e métodos simples e repetíveis que as partidas permitem. Escreva isto de outro jeito.",
  extends_subject:
    "Um teste não pode estender a classe `{{name}}` do alvo. Em vez disso, chame os métodos dela.",
  foreign_method_source:
    "`@MethodSource` só pode indicar um método desta classe de teste, pelo nome simples.",
  adds_member:
    "Um mutante não pode adicionar método, campo ou classe, nem mesmo anônima. Remova isto; variáveis locais e lambdas são permitidas.",

  // Accounts.
  not_signed_in: "Entre primeiro, ou jogue como visitante.",
  bad_name:
    "Um nome tem de 1 a {{max}} caracteres visíveis, em uma só linha, e nenhum que inverta o texto.",
  bad_email: "Isso não é um endereço de e-mail.",
  bad_password: "Uma senha tem de {{min}} a {{max}} caracteres.",
  email_taken: "Já existe uma conta com esse e-mail. Entre com ela.",
  email_without_password:
    "O link de uma turma já criou uma conta com esse endereço, e ela ainda não tem senha. Escolha “Esqueceu a senha?”, ou peça um novo cartão de acesso a quem dá a aula.",
  email_unverified:
    "A conta com esse endereço não o confirmou, então pode ser de qualquer pessoa. Confira quem é e mude o papel na lista de pessoas.",
  too_many_emails:
    "O limite é de {{per_hour}} e-mails por hora para um endereço. Use um deles, ou aguarde.",
  link_of_other_account: "Entre na conta que pediu este link e depois abra-o de novo.",
  preview_outdated: "O arquivo ou a turma mudou desde esta prévia. Escolha o arquivo de novo.",
  not_two_students: "Escolha dois estudantes diferentes. A equipe não pode ser unida.",
  both_on_roster: "A lista tem uma linha para cada um, então são dois estudantes.",
  merged_away: "Esta conta foi unida a outra nesta turma. Entre na outra conta.",
  cannot_take_row:
    "Sua conta já é outro integrante desta turma, então não pode passar a ser este estudante.",
  owner_needs_password: "A pessoa precisa definir uma senha antes de responder por uma turma.",
  wrong_credentials: "O e-mail ou a senha não confere.",
  too_many_attempts: "Tentativas demais: o limite é de {{per_minute}} por minuto. Espere um pouco.",
  account_needed: "Um visitante não pode fazer isto. Crie uma conta primeiro.",
  bad_admin_link:
    "Este link já foi usado ou substituído. Enquanto não houver admin, o servidor imprime um a cada início.",
  no_such_account: "Nenhuma conta tem esse e-mail. A pessoa precisa criar uma antes.",
  not_admin: "Só um admin pode fazer isto.",

  // The site.
  bad_request:
    "O servidor não conseguiu ler o que esta página enviou. Recarregue a página e tente de novo.",
  not_found: "Não há nada neste endereço.",
  method_not_allowed: "Este endereço não aceita esse método.",
  no_such_game: "Essa partida não existe. Confira o link.",
  no_such_player: "Esse jogador não existe.",
  no_such_subject: "Esse alvo não existe.",
  language_off: "{{name}} não está instalado neste site. Quem administra o site pode instalar.",
  too_many_helpers: "Um alvo tem no máximo {{limit}} arquivos auxiliares.",
  helpers_too_large: "Juntos, os arquivos auxiliares passam do limite de {{limit_kib}} KiB.",
  bad_helper_name:
    "“{{name}}” não pode ser o nome de um arquivo auxiliar. Use um nome simples que termine em `.{{extension}}`.",
  repeated_helper: "Dois arquivos auxiliares se chamam “{{name}}”. Renomeie ou remova um deles.",
  not_creator: "Só quem criou a partida pode fazer isto.",
  not_for_duels:
    "Um duelo começa quando o segundo jogador entra, e termina no jogo ou por desistência.",
  too_long: "“{{label}}” passa do limite de {{limit}} caracteres.",
  hidden_characters:
    "O texto de “{{label}}” é invisível, ou tem um caractere oculto que o inverte. Digite-o de novo.",
  not_utf8: "O arquivo não está em UTF-8. Salve-o como UTF-8 ou cole o texto.",
  request_too_large: "A requisição passa do limite de {{limit_kib}} KiB.",
  rate_limited:
    "O limite é de {{per_minute}} lances e execuções de teste por minuto. Espere um pouco.",
  busy: "O limite é de um lance ou execução por vez, e o seu último ainda está rodando.",
  too_many_newcomers:
    "O site não aceita mais jogadores novos daqui por enquanto. Entre na sua conta, use o código da sua turma ou tente mais tarde.",
  too_many_open_games:
    "O seu limite de partidas em aberto é {{limit}}. Termine ou cancele uma delas primeiro.",
  too_many_computer_players:
    "O seu limite de jogadores do computador em partidas em aberto é {{limit}}. Encerre uma partida primeiro.",
  stored_too_much: "Você já armazenou o máximo que um jogador pode em um dia. Continue amanhã.",
  paused: "A partida está pausada. Guarde seu texto e envie quando o jogo voltar.",
  organised: "Esta partida é de uma prática ou torneio, e o anfitrião decide quem joga.",
  not_instructor: "Só professores podem fazer isso. Fale com quem administra o site.",
  bad_link: "Este link já foi usado ou expirou. Peça outro.",
  wrong_password: "Essa não é a sua senha.",
  code_needed:
    "O cadastro aqui exige um código: o do site ou o da sua turma. Confira se ele está certo.",
  sign_up_closed: "Este site não aceita novos jogadores. Entre, ou fale com quem o administra.",
  last_admin: "O site ficaria sem admin. Nomeie outra pessoa antes.",
  no_such_class: "Essa turma não existe, ou você não está nela.",
  bad_class_code: "Nenhuma turma aberta tem esse código. Confira com quem dá a aula.",
  not_staff: "Só quem é responsável ou assistente da turma pode fazer isso.",
  not_class_owner: "Só quem é responsável pela turma pode fazer isso.",
  bad_roster: "A lista não pôde ser lida: {{detail}}",
  bad_puzzle: "Estes desafios não podem ser usados.",
  too_many: "O limite de {{limit}} foi atingido. Exclua um antes.",
  no_mail: "Este site não envia e-mail. Peça um link a quem o administra.",
  nobody_present: "Ninguém está presente. Peça aos estudantes que entrem no site.",
  lab_running: "A turma tem uma prática em andamento. Encerre-a antes.",
  lab_over: "A prática terminou.",
  past_due: "O prazo já passou.",
  still_grading: "As suítes ainda estão sendo corrigidas. Tente quando terminar.",
  no_such_tournament: "Esse torneio não existe. Confira o link.",
  not_host: "Só o anfitrião do torneio pode fazer isso.",
  tournament_closed: "Este torneio não aceita mais jogadores.",
  too_few_players: "Um torneio precisa de ao menos dois jogadores.",
  wrong_stage: "Isto não é possível na fase atual do torneio.",
  owns_classes: "Exclua suas turmas, ou passe-as adiante, antes.",
  cross_site: "Requisições de outros sites são recusadas.",
  no_worker:
    "Nenhum worker (uma máquina que executa código) está conectado, então as jogadas têm de esperar.",
  storage_fault:
    "O servidor não consegue usar o banco de dados agora. Nada guardado se perdeu: tente de novo em breve.",
  disk_full:
    "O disco do servidor está cheio, e ele não aceita nada novo. Nada se perdeu: avise a administração.",
  judge_fault: "O juiz falhou, sem culpa sua. Nada foi contado: tente de novo.",
  internal: "O servidor falhou. Tente de novo.",

  // Puzzles.
  no_such_puzzle: "Esse desafio não existe.",
  not_in_this_puzzle: "Este tipo de desafio não tem esse lance.",
  suite_full: "A suíte está no limite de {{limit}}. Remova um teste antes, ou melhore um deles.",
  no_such_test: "Esse teste não está na sua suíte.",
  nothing_to_claim: "Só dá para alegar sobre um mutante vivo, e só uma vez.",
  no_survivor: "Ainda não há o que matar. Primeiro faça um mutante que sobreviva aos testes.",
  outside_editable_lines: "Neste desafio, só as linhas {{first}} a {{last}} podem ser alteradas.",
  no_class_file: "Escolha o arquivo Java da classe.",
  too_many_imported_files: "Uma importação pode ter no máximo {{limit}} arquivos.",
  not_java_file: "Este não é um arquivo `.java`.",
  unreadable_text:
    "O texto não pode ser lido a partir da linha {{line}}. Salve o arquivo em UTF-8.",
  declares_no_class: "Este arquivo não declara nenhuma classe.",
  dependency_is_subject: "Esta é a própria classe sob teste.",
  repeated_dependency: "Um arquivo anterior declara a mesma classe.",
  no_hints_left: "Não há mais dicas.",

  // Projects.
  no_such_project: "Esse projeto não existe. Ele pode ter sido excluído.",
  may_not_import:
    "Aqui só professores podem importar e analisar projetos. Fale com o admin do site.",
  not_project_owner: "Só quem importou o projeto pode fazer isto.",
  too_many_projects: "O limite é de {{limit}} projetos por conta. Exclua um antes.",
  too_many_analyses:
    "O limite é de {{limit}} análises na fila por conta. Espere uma terminar ou cancele-a.",
  analysis_running: "A análise deste projeto não terminou. Espere ou cancele-a.",
  answer_in_play:
    "Isto revelaria a resposta de um mutante que está em jogo em uma partida. Tente mais tarde.",
  playing_on_subject:
    "Os testes de um alvo ficam ocultos enquanto você tem uma partida nele. Termine-a primeiro.",
  no_report: "Este projeto ainda não tem resultados.",
  upload_too_large: "O arquivo zip passa do limite de {{limit_mib}} MiB. Deixe `target` de fora.",
  not_zip: "Isso não é um arquivo zip, ou ele está danificado.",
  not_https: "Informe uma URL que comece com `https://`, sem usuário nem senha.",
  private_address: "`{{host}}` é um endereço privado, do qual este site não clona.",
  no_such_campaign: "Essa campanha não existe. Confira o link.",
  no_such_mutant: "Esse mutante não existe aqui.",
  not_campaign_owner: "Só quem organiza a campanha pode fazer isso.",
  not_joined: "Entre na campanha primeiro.",
  too_many_campaigns: "Você tem {{limit}} campanhas, que é o limite. Exclua uma antes.",
  campaign_not_open: "Esta campanha não está aberta.",
  study_full: "Este estudo já tem todos os participantes de que precisa.",
  worker_taken: "Esse id já entrou na campanha. Continue no navegador que você usou antes.",
  other_worker: "Alguém já participou neste navegador, e não foi com este id.",
  wrong_step: "Você está em outra etapa desta campanha. Recarregue a página.",
  not_answered: "Isso aparece depois que você responde e, em um estudo, depois que o termina.",
  item_not_opened: "Este mutante ainda não foi aberto. Recarregue a página.",
  bad_reply: "Uma resposta está faltando ou não serve para a sua pergunta.",
  already_settled: "Um teste ou uma prova já resolveu este mutante.",
  no_library: "Este arquivo não faz parte de uma biblioteca, então um teste não pode chamá-lo.",
  game_not_finished: "Uma dessas partidas ainda não terminou.",
  nothing_to_label: "Nenhum mutante sobreviveu, então não há o que rotular.",
  project_changed: "O projeto mudou ou foi excluído, e não é mais possível rodar testes.",
  test_not_run: "O teste não compilou ou não passa no original.",
};

export const hazard: typeof en.hazard = {
  files: "acessa arquivos ou o terminal",
  network: "acessa a rede",
  processes: "inicia ou encerra processos",
  threads: "trabalha com threads",
  environment: "depende da máquina ou da compilação",
  clock: "acessa o relógio",
  randomness: "dá resultados aleatórios",
  addresses: "mostra endereços de memória",
  locations: "mostra posições ou nomes do código-fonte",
  unlisted: "está fora da lista de partes simples e repetíveis de `std`",
  unlisted_java:
    "está fora da lista de partes simples e repetíveis do JDK e das bibliotecas de teste",
};

export const construct: typeof en.construct = {
  branches: "desvios",
  loops: "laços",
  comparisons: "comparações",
  connectives: "`&&` e `||`",
  macro_calls: "chamadas de macro",
  hash_codes: "códigos de hash",
};
