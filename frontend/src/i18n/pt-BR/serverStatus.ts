// The state of the server, in Brazilian Portuguese.

export const server = {
  title: "Servidor",
  verdicts: "Tempo mediano para julgar uma jogada",
  slowest: "95 % em até {{time}}, dos últimos {{number}}",
  no_verdicts: "Nenhum lance desde o início",
  moves: "Lances na fila",
  background: "Trabalhos de fundo na fila",
  running: "Em execução: {{number}}",
  also_analyses: "Em execução: {{running}}. Análises: {{number}}",
  disk: "Disco livre",
  cache: "O código compilado ocupa {{size}}",
  memory: "Memória",
  games: "Partidas abertas: {{number}}",
  disk_full: "O disco está cheio, e o site não aceita nada novo. Libere espaço, e ele continua.",
  faults_one: "O juiz falhou em {{count}} trabalho, que não pontuou. A causa está no log.",
  faults_other: "O juiz falhou em {{count}} trabalhos, e nenhum pontuou. As causas estão no log.",
  alone:
    "Este servidor executa ele mesmo o código dos jogadores. A página do manual sobre o servidor mostra como adicionar workers.",
  no_worker:
    "Nenhum worker aceita trabalhos, e os lances esperam. Inicie um com o broker do servidor.",
  worker: "Worker",
  versions: "Versões",
  languages: "Linguagens",
  state: "Estado",
  cores: "Núcleos",
  fits: "Aceita trabalhos",
  differs: "Recusado: versão, compiladores ou limites diferentes",
};
