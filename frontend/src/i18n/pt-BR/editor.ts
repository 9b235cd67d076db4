// The editor and the test form, in Brazilian Portuguese.

export const code = {
  subject: "Alvo",
  mutant: "Mutante",
  line: "Linha {{line}}",
  place: "Linha {{line}}, coluna {{column}}:",
  unchanged: "Nada mudou ainda: espaços e comentários não contam.",
  completions: "Sugestões",
  keys: "Tab indenta. Pressione Esc e depois Tab para sair do editor.",
  swap: "Trocar {{token}} por",
  no_swap: "Não há substituto para este símbolo.",
  drop: "Remover o {{token}}",
  delete: "Apagar a instrução",
  habits: {
    junit:
      "Em Rust, compare com `assert_eq!(obtido, esperado);`, dentro de `#[test] fn nome() { … }`.",
    python: "Um teste em Rust se escreve `#[test] fn nome() { assert_eq!(obtido, esperado); }`.",
    method: "Um teste em Rust começa com `#[test] fn nome() {`.",
    declaration: "Em Rust, uma variável começa com `let`, como em `let total = 3;`.",
    bang: "Isto é uma macro, então o nome termina em `!`, como em `assert_eq!(a, b)`.",
    comparison: "Um `=` sozinho atribui. Para comparar, escreva `==`.",
    increment: "Rust não tem `++` nem `--`. Escreva `+= 1` ou `-= 1`.",
    capital: "Rust escreve `true` e `false` em minúsculas.",
    null: "Rust não tem `null`. Um valor ausente é `None`, e um presente é `Some(…)`.",
  },
};

export const form = {
  way: "Escrever o teste como",
  ways: { form: "Formulário", code: "Código" },
  editor: "Seu teste",
  template: "Novo teste de…",
  by_hand: "Este teste está escrito em código.",
  restart: "Trocar por um formulário novo",
  start: "Começar com",
  call: "Chamada {{number}}",
  function: "Função",
  outcome: "O que deve acontecer",
  outcomes: { returns: "dá", anything: "dá qualquer valor", ends: "roda", panics: "dá pânico" },
  result: "Resultado esperado",
  after: "depois {{name}} é",
  add: "Adicionar chamada",
  remove: "Remover esta chamada",
  longer: "Adicionar um item a {{name}}",
  shorter: "Remover o último item de {{name}}",
  after_panic: "Não roda, pois uma chamada anterior entra em pânico",
  invalid: "Corrija antes o valor marcado no formulário.",
  removal: {
    title: "Remover {{name}}?",
    text: "O editor tem outro rascunho, então o texto deste teste será perdido.",
    action: "Remover o teste",
  },
  limits: {
    integer: "({{type}} vai de {{least}} a {{most}})",
    float: "({{type}} precisa guardar todos os dígitos; use ponto nos decimais)",
  },
  asks: {
    integer: "Um inteiro que caiba no tipo, ou min, ou max",
    number: "Um número, ou min, max, inf ou nan",
    character: "Um caractere",
    text: "Qualquer texto, sem aspas",
    numbers: "Números que caibam no tipo, separados por vírgulas",
    characters:
      "Caracteres, separados por vírgulas. Ponha uma vírgula ou um espaço entre aspas simples",
    code: "Um valor, escrito como código",
  },
};
