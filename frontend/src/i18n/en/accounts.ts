// Accounts, the ways into them, and the admin's lists of people, in English.

export const signIn = {
  by_link: "You signed in with a link from your class.",
  sign_in_name:
    "Your sign-in name is {{name}}. Write it down: to sign in, type it instead of an e-mail address.",
  email_or_name: "E-mail address or sign-in name",
  have_slip: "I have a sign-in slip",
  link: {
    for_class: "For {{name}}, in {{class}}",
    signed_in: "This browser is signed in as {{own}}. Is that you?",
    join: "Yes, add the class to the account of {{own}}",
    switch: "No, sign {{own}} out and sign in as {{name}}",
    signs_out: "{{own}} will be signed out of this browser.",
    address_has_account: "An account with your address exists already.",
    have_account: "If you have an account here, sign in to it first.",
  },
  confirm: {
    action: "Confirm the address",
    title: "Confirm your address",
    text: "If the student list of a class has this address, that class will then find your account.",
  },
  forgotten: "Forgotten your password?",
  reset_sent: "If an account has that address, we have sent a link to it.",
  code: "Sign-up code",
  code_hint: "Type the code of this site, or the code of your class.",
  code_needed: "New players need a code to play here.",
  typed: "The code on your sign-in slip",
  welcome: {
    action: "Sign in",
    title: "Welcome",
    text: "This link signs you in on this device, and works once. Afterwards, set a password on your account's page to sign in anywhere.",
  },
  reset: {
    action: "Set the password",
    title: "Choose a new password",
    text: "This signs you out everywhere else.",
  },
  leaving: {
    title: "Sign out without a password?",
    text: "You will need a new link from your instructor to sign in again.",
  },
  password: {
    new: "New password",
    current: "Current password",
    none: "You have no password yet. With one, you can sign in anywhere.",
    change: "A new password signs you out everywhere else.",
  },
  data: {
    title: "Your data",
    download: "Download my data",
    delete: "Delete my account",
    confirm: "Delete permanently",
    text: "Your name, address, messages, class work, progress, projects and campaigns are deleted. Your code and points stay in games with others, and your answers in others' campaigns, without your name. This cannot be undone.",
  },
};

export const email = {
  label: "Your e-mail address",
  password: "Your password, to allow the change",
  verified: "You have confirmed this address.",
  unverified:
    "This address is not confirmed yet. After you confirm it, classes that list it will find your account.",
  none: "With an address, you can reset a forgotten password yourself.",
  save: "Save the address",
  confirm: "Mail me a link to confirm it",
  mailed: "Open the link that is being mailed to you.",
  chip: "Confirmed",
};

export const notices = {
  link_issued:
    "{{when}}: {{by}} made a new link that opens your account. If you did not expect that, set a new password. The link then stops working, and everyone else is signed out.",
  address_corrected: "{{when}}: the roster of {{class}} changed your address to {{email}}.",
  merged:
    "{{when}}: your place and your work in {{class}} went to the account of {{into}}. Sign in to that one for this class.",
  read: "Got it",
};

export const users = {
  classes: "You can act as the owner of each class, and make any of its members the owner.",
  unverified:
    "This account, made on {{since}}, has not confirmed {{email}}. Anyone could have typed that address, so check with the person first.",
  effects: {
    player: "They can no longer make classes, tournaments or projects.",
    instructor: "They can run classes and tournaments, and import projects.",
    admin: "They can do everything on this site, also remove you.",
  },
  search: "Find someone",
  search_hint: "By name or address. The first 100 are listed.",
  none: "Nobody matches.",
  since: "Since",
  account: "Account",
  reset: "Reset password",
  link: "Sign-in link",
  pass_on: "Give this link only to that person. It works once.",
  delete: "Their account and data are deleted permanently. The games of other people are kept.",
  roles: {
    guest: "Guest",
    player: "Player",
    instructor: "Instructor",
    admin: "Admin",
  },
  sign_up: {
    label: "Who can become a guest or make an account",
    open: "Anyone",
    code: "Anyone with the site's code, a class code or a tournament link",
    closed: "Nobody, except students on a roster",
  },
};
