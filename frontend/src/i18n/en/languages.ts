// The choice of a programming language, and a subject's helper files, in English.

export const languages = {
  label: "Programming language",
  missing: "{{name}} is not installed on this site.",
  ask_admin: "Its admin can add it.",
  install:
    "Install it on the server as below, and start the server again. `mutaduel doctor` says what is missing.",
  site: "Default language",
  site_hint: "For visitors who have not chosen one and are in no class.",
  class: "The class's language",
  class_hint: "Its students start in it, and its labs and assignments offer its subjects.",
};

export const helpers = {
  files: "The subject's files",
  read_only: "A helper file. The subject uses it, and no mutant changes it.",
  field: "Helper files (optional)",
  field_hint: "Modules that the subject needs. Players can read them, but not mutate them.",
  field_hint_java: "Classes that the subject needs. Players can read them, but not mutate them.",
  paste: "Paste a helper file",
  unnamed: "New helper file",
  name: "File name",
  name_hint: "It ends in {{extension}}.",
  text: "Text of {{name}}",
  remove: "Remove {{name}}",
};
