// Accounts, the ways into them, and the admin's lists of people, in Brazilian Portuguese.

export const signIn = {
  by_link: "Você entrou pelo link da sua turma.",
  sign_in_name: "Seu nome de acesso é {{name}}. Anote: você o digita no lugar do e-mail.",
  email_or_name: "E-mail ou nome de acesso",
  have_slip: "Tenho um cartão de acesso",
  link: {
    for_class: "Para {{name}}, em {{class}}",
    signed_in: "Este navegador está na conta de {{own}}. É você?",
    join: "Sim, adicionar a turma à conta de {{own}}",
    switch: "Não, sair da conta de {{own}} e entrar como {{name}}",
    signs_out: "A sessão de {{own}} neste navegador será encerrada.",
    address_has_account: "Já existe uma conta com o seu endereço.",
    have_account: "Se você já tem conta aqui, entre nela primeiro.",
  },
  confirm: {
    action: "Confirmar o endereço",
    title: "Confirme seu endereço",
    text: "Se a lista de estudantes de uma turma tiver este endereço, a turma encontrará sua conta.",
  },
  forgotten: "Esqueceu a senha?",
  reset_sent: "Se esse endereço tem uma conta, um link está a caminho.",
  code: "Código de cadastro",
  code_hint: "Digite o código deste site ou o código da sua turma.",
  code_needed: "Quem é novo aqui precisa de um código para jogar.",
  typed: "O código do seu cartão de acesso",
  welcome: {
    action: "Entrar",
    title: "Boas-vindas",
    text: "Este link dá acesso neste aparelho e vale uma vez. Depois, defina uma senha na página da sua conta para entrar de qualquer lugar.",
  },
  reset: {
    action: "Definir a senha",
    title: "Escolha uma nova senha",
    text: "Isso encerra suas outras sessões.",
  },
  leaving: {
    title: "Sair sem ter senha?",
    text: "Você precisará de um novo link de quem dá a aula para entrar de novo.",
  },
  password: {
    new: "Nova senha",
    current: "Senha atual",
    none: "Você ainda não tem senha. Com uma, pode entrar de qualquer lugar.",
    change: "Uma nova senha encerra suas outras sessões.",
  },
  data: {
    title: "Seus dados",
    download: "Baixar meus dados",
    delete: "Excluir minha conta",
    confirm: "Excluir de vez",
    text: "Seu nome, endereço, mensagens, trabalhos, progresso, projetos e campanhas são apagados. Seu código e seus pontos ficam nas partidas com outras pessoas, e suas respostas nas campanhas delas, sem seu nome. Não dá para desfazer.",
  },
};

export const email = {
  label: "Seu endereço de e-mail",
  password: "Sua senha, para permitir a mudança",
  verified: "Você confirmou este endereço.",
  unverified:
    "Este endereço ainda não foi confirmado. Depois que você o confirmar, as turmas que o listam encontrarão sua conta.",
  none: "Com um endereço, você redefine uma senha esquecida por conta própria.",
  save: "Salvar o endereço",
  confirm: "Enviar um link para confirmar",
  mailed: "Abra o link que está sendo enviado a você.",
  chip: "Confirmado",
};

export const notices = {
  link_issued:
    "{{when}}: {{by}} criou um novo link que abre sua conta. Se você não esperava isso, defina uma nova senha. O link deixa de valer, e as outras sessões são encerradas.",
  address_corrected: "{{when}}: a lista de {{class}} mudou seu endereço para {{email}}.",
  merged:
    "{{when}}: sua vaga e seu trabalho em {{class}} foram para a conta de {{into}}. Entre nela para acessar essa turma.",
  read: "Entendi",
};

export const users = {
  classes: "Você pode agir como responsável por cada turma e passá-la a qualquer integrante.",
  unverified:
    "Esta conta, criada em {{since}}, não confirmou {{email}}. Qualquer pessoa pode ter digitado esse endereço, então confira antes.",
  effects: {
    player: "A pessoa não poderá mais criar turmas, torneios ou projetos.",
    instructor: "A pessoa poderá conduzir turmas e torneios, e importar projetos.",
    admin: "A pessoa poderá fazer tudo neste site, inclusive remover você.",
  },
  search: "Buscar alguém",
  search_hint: "Por nome ou endereço. Os 100 primeiros aparecem.",
  none: "Ninguém corresponde.",
  since: "Desde",
  account: "Conta",
  reset: "Redefinir senha",
  link: "Link de acesso",
  pass_on: "Passe este link só para essa pessoa. Ele vale uma vez.",
  delete:
    "A conta e os dados são excluídos para sempre. As partidas das outras pessoas são mantidas.",
  roles: {
    guest: "Visitante",
    player: "Jogador",
    instructor: "Professor",
    admin: "Admin",
  },
  sign_up: {
    label: "Quem pode entrar como visitante ou criar conta",
    open: "Qualquer pessoa",
    code: "Quem tiver um código: o do site, o de uma turma ou o link de um torneio",
    closed: "Ninguém, exceto estudantes de uma lista",
  },
};
