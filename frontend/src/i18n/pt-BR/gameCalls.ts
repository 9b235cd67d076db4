// Calls to games, and duels that wait for a player, in Brazilian Portuguese.

export const calls = {
  label: "Suas partidas",
  title: {
    lab: "Sua prática começou",
    tournament: "Seu duelo do torneio está pronto",
    duel: "Seu duelo está pronto",
    battle: "Sua batalha começou",
    melee: "Seu todos contra todos começou",
  },
  duel: "Você enfrenta {{name}}. Os relógios começam quando os dois tiverem aberto o duelo.",
  battle: "O relógio está correndo.",
  go: "Ir para a partida",
  later: "Depois",
  decline: "Recusar",
  call_off: {
    action: "Cancelar o duelo",
    title: "Cancelar este duelo?",
    text: "O duelo não será jogado, e ninguém ganha nem perde.",
  },
  awaited: "Já avisamos {{name}}. Os relógios começam quando abrir o duelo.",
  veiled: "A mudança fica oculta até quem defende abrir o duelo.",
  may_leave: "Você pode ir a outras páginas. Avisaremos quando a partida começar.",
};
