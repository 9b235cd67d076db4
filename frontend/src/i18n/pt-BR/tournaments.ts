// Tournaments, and games that a host steers, in Brazilian Portuguese.

export const organised = {
  return: "Voltar à sua partida",
  qr: "Código QR do link",
  local:
    "Outros aparelhos não abrem este endereço. Inicie o servidor com `--listen 0.0.0.0:8080` e abra esta página pelo nome ou IP da máquina.",
  paused: "Pausada",
  paused_text: "O anfitrião parou os relógios. Você pode continuar escrevendo.",
  stopped: "Encerrada pelo anfitrião",
  next: "Se houver uma próxima partida, ela abre daqui sozinha.",
  back: {
    classes: "Voltar à turma",
    tournaments: "Voltar ao torneio",
  },
  feed: {
    paused: "O anfitrião pausou a partida.",
    extended: "O anfitrião deu mais tempo.",
    side_changed: "{{name}} trocou de lado.",
  },
};

export const tournaments = {
  title: "Torneios",
  none: "Nenhum ainda. O link ou o código QR de um anfitrião leva você a um.",
  none_hosted: "Nenhum ainda. Crie um e mostre o código QR para a sala.",
  stages: {
    gathering: "Inscrições",
    playing: "Em jogo",
    break: "Intervalo",
    finished: "Encerrado",
  },
  now: {
    gathering: "Esperando jogadores",
    playing: "Rodada {{round}} de {{rounds}}",
    break: "Intervalo após a rodada {{round}} de {{rounds}}",
    finished: "Encerrado",
  },
  formats: {
    swiss: {
      name: "Suíço",
      text: "Todos jogam todas as rodadas, contra alguém de pontuação parecida. Dá para entrar depois.",
    },
    knockout: {
      name: "Mata-mata",
      text: "Quem perde sai. Um duelo empatado vai para quem gastou menos tempo defendendo.",
    },
  },
  setup: {
    title: "Novo torneio",
    format: "Formato",
    create: "Criar o torneio",
    duels: "Cada duelo",
    subjects: "Alvos, um por rodada. Sem marcar nenhum, quatro fáceis.",
    pace: {
      label: "A próxima rodada começa",
      host: "Quando eu mandar",
      auto: "Sozinha",
    },
    rounds: {
      label: "Rodadas do torneio",
      hint: "0 usa tantas quantas os jogadores exigirem.",
    },
    break_seconds: {
      label: "Intervalo, em segundos",
      hint: "Entre as rodadas.",
    },
    grace_seconds: {
      label: "Espera por ausentes, em segundos",
      hint: "Depois vence quem está presente.",
    },
    round_minutes: {
      label: "Limite da rodada, em minutos",
      hint: "Depois os duelos terminam como estão. 0 é sem limite.",
    },
  },
  join: "Entrar no torneio",
  rejoin: "Voltar ao torneio",
  play_too: "Jogar também",
  leave: {
    action: "Desistir",
    title: "Desistir do torneio?",
    early: "Você pode voltar até ele começar.",
    swiss: "Um duelo em andamento continua. Você fica fora das próximas rodadas até voltar.",
    knockout: "Um duelo em andamento continua. Você perde o próximo confronto e sai de vez.",
  },
  you: {
    in: "Você está dentro. Seu duelo abre aqui sozinho. Em outras páginas, avisaremos você.",
    bye: "Você está de folga nesta rodada, o que vale uma vitória.",
    done: "Você não tem mais duelos a jogar. Os resultados saem quando a rodada terminar.",
    out: "Você foi eliminado. Abra qualquer duelo abaixo para assistir.",
    withdrawn: "Você desistiu ou faltou a uma rodada, e não terá adversário até voltar ao torneio.",
    removed: "O anfitrião removeu você deste torneio.",
  },
  missing_one: "Falta {{count}} jogador:",
  missing_other: "Faltam {{count}} jogadores:",
  start: "Iniciar a rodada {{number}}",
  freeze: "Congelar o placar",
  reveal: {
    action: "Revelar o placar",
    title: "Revelar o placar agora?",
    text: "A sala vê as posições, da última até a primeira.",
  },
  revealing: "Revelando as posições, da última para cima…",
  page: "Página {{page}} de {{pages}}",
  frozen: "Placar congelado",
  host_sees: "Só você vê o placar ao vivo, nesta página.",
  projector: "Abrir o projetor",
  link: "O link do torneio",
  scan: "Escaneie para jogar",
  rulings: "Decisões sobre jogadores",
  end_round: {
    action: "Encerrar a rodada",
    title: "Encerrar a rodada agora?",
    text: "Os duelos terminam como estão, e quem ainda não chegou perde.",
  },
  finish: {
    action: "Encerrar antes",
    title: "Encerrar o torneio agora?",
    text: "A classificação fica definitiva.",
  },
  delete: {
    action: "Excluir",
    title: "Excluir o torneio?",
    text: "A classificação some de vez. As partidas ficam.",
  },
  award: {
    action: "Dar a vitória",
    title: "Dar a vitória a {{name}}?",
    text: "Isso decide o confronto da última rodada, seja qual for o duelo.",
  },
  remove: {
    action: "Remover",
    title: "Remover {{name}}?",
    text: "O nome sai do placar. A pessoa perde o confronto em aberto e não pode voltar.",
  },
  winner: "{{name}} venceu!",
  standings: "Classificação",
  round: "Rodada {{number}}",
  withdrawn: "(fora)",
  removed: "(removido)",
  tiebreaks:
    "Vitória ou folga vale 1 ponto; empate, ½. Desempate: pontos dos oponentes, pontos feitos nos duelos e ordem inicial.",
  columns: {
    place: "#",
    player: "Jogador",
    points: "Pontos",
    buchholz: "Oponentes",
    scored: "Feitos",
  },
  ends: {
    called: "Esperando os dois",
    playing: "Em jogo",
    played: "Encerrado",
    tiebreak: "Decidido no tempo",
    bye_open: "Folga, ao chegar",
    by_seed: "Empate, pela ordem inicial",
    bye: "Folga",
    no_show: "W.O.",
    ruled: "Pelo anfitrião",
  },
  kills: {
    title: "Últimas mortes",
    none: "Nenhuma nesta rodada ainda.",
    one: "{{killer}} matou o mutante de {{author}} na linha {{line}}",
  },
};
