// The choice of a programming language, and a subject's helper files, in Brazilian Portuguese.

export const languages = {
  label: "Linguagem de programação",
  missing: "{{name}} não está instalado neste site.",
  ask_admin: "Quem administra o site pode instalar.",
  install:
    "Instale no servidor como indicado abaixo, e reinicie o servidor. `mutaduel doctor` diz o que falta.",
  site: "Linguagem padrão",
  site_hint: "Para visitantes que não escolheram uma e não estão em nenhuma turma.",
  class: "Linguagem da turma",
  class_hint: "Os estudantes começam nela, e as práticas e tarefas oferecem os alvos dela.",
};

export const helpers = {
  files: "Arquivos do alvo",
  read_only: "Um arquivo auxiliar. O alvo o usa, e nenhum mutante o altera.",
  field: "Arquivos auxiliares (opcional)",
  field_hint: "Módulos de que o alvo precisa. Quem joga pode lê-los, mas não mutá-los.",
  field_hint_java: "Classes de que o alvo precisa. Quem joga pode lê-las, mas não mutá-las.",
  paste: "Colar um arquivo auxiliar",
  unnamed: "Novo arquivo auxiliar",
  name: "Nome do arquivo",
  name_hint: "Termina em {{extension}}.",
  text: "Texto de {{name}}",
  remove: "Remover {{name}}",
};
