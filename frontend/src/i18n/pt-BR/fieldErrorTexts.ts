// Errors at a form's fields.

export const fields = {
  faults: {
    empty: "Preencha “{{label}}”.",
    no_file: "Escolha um arquivo em “{{label}}”.",
    no_choice: "Escolha uma resposta para “{{label}}”.",
    not_a_number: "“{{label}}” pede um número.",
    not_an_amount: "“{{label}}” pede um número inteiro que não seja negativo.",
    not_a_date: "“{{label}}” pede data e hora completas.",
    not_an_email: "“{{label}}” pede um endereço de e-mail, como nome@example.org.",
    not_one_line: "“{{label}}” deve ter uma só linha, sem tabulações.",
    not_an_identifier: "“{{label}}” aceita só letras minúsculas, dígitos e sublinhados.",
    repeated: "Uma pergunta anterior tem o mesmo “{{label}}”. Escolha outro.",
    starts_with_dash: "Nenhum nome em “{{label}}” pode começar com hífen.",
    needs_one_subject:
      "“{{label}}” só vale para um único alvo. Escolha um só, ou deixe isto vazio.",
  },
  counts: {
    choices: "Escolha no máximo {{max}} destas opções.",
    ends: "Dê nome às duas pontas da escala, ou a nenhuma.",
    lines: "“{{label}}” pede de {{min}} a {{max}} linhas.",
    questions: "“{{label}}” aceita no máximo {{max}} perguntas.",
  },
  clocks: {
    defence: "uma defesa",
    game: "a partida",
    tournament_round: "uma rodada do torneio",
  },
  labels: {
    name: "Nome",
    text: "Mensagem",
    reason: "Motivo",
    worker: "Id na plataforma",
    students: "Número de estudantes",
    puzzles: "Número de desafios",
    games: "Número de partidas",
    tests: "Número de testes",
    other: "O que você digitou",
  },
};
