// The leaderboard and the achievements, in Brazilian Portuguese.

export const leaderboard = {
  none: "Ainda não há ninguém aqui.",
  rating: {
    title: "Rating",
    text: "O rating vem dos duelos do saguão e dos torneios. Você aparece depois de enfrentar três adversários diferentes. A interrogação indica que o rating se baseia em poucas partidas.",
    start: "Busque um adversário.",
  },
  achievements: {
    title: "Conquistas",
    text: "Por testar bem, em qualquer partida e nos desafios.",
    start: "Ganhe a primeira contra o computador.",
  },
};

export const achievements = {
  first_kill: { name: "Primeiro abate", text: "Mate um mutante vivo." },
  boundary_kill: {
    name: "No limite",
    text: "Mate um mutante que desloca um limite, como de < para <=.",
  },
  panic_kill: {
    name: "Pânico previsto",
    name_java: "Exceção prevista",
    text: "Mate um mutante com um teste que espera um pânico.",
    text_java: "Mate um mutante com um teste que espera uma exceção.",
  },
  triple_kill: { name: "Três em um", text: "Mate três mutantes com um só teste." },
  foresight: {
    name: "Antevisão",
    text: "Mate um mutante com um teste que você escreveu antes de ele ser plantado.",
  },
  full_coverage: {
    name: "Linha por linha",
    text: "Cubra todas as linhas de um alvo com seus testes.",
  },
  right_claim: { name: "Nada a matar", text: "Alegue uma equivalência que o árbitro prova." },
  refutation: { name: "Contraexemplo", text: "Refute uma alegação." },
  fair_play: { name: "Jogo limpo", text: "Aceite uma alegação que o árbitro prova estar certa." },
  blind_spot: {
    name: "Ponto cego",
    text: "Plante um mutante matável que os testes executam e nunca matam.",
  },
  decider: { name: "Cabeça fria", text: "Acerte a resposta em uma decisiva." },
  beat_expert: {
    name: "Melhor que a máquina",
    text: "Vença um duelo inteiro contra o computador experiente.",
  },
  first_puzzle: { name: "Primeiro passo", text: "Resolva um desafio." },
  three_stars: { name: "Nota máxima", text: "Resolva dez desafios com todas as estrelas." },
  chapter: { name: "Capítulo encerrado", text: "Resolva todos os desafios de um capítulo." },
  course: { name: "Formatura", text: "Resolva todos os desafios." },
};
