// Accounts, the ways into them, and the admin's lists of people, in English.

export const access = {
  by_link: "You are signed in by your class's link.",
  sign_in_name:
    "Your sign-in name is {{name}}. Note it down: you type it in place of an e-mail address.",
  email_or_name: "E-mail address or sign-in name",
  have_slip: "I have a sign-in slip",
  go_on: "Continue",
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
    text: "Classes whose roster has this address will then find your account.",
  },
  forgotten: "Forgotten your password?",
  reset_sent: "If that address has an account, a link is on its way to it.",
  code: {
    label: "Sign-up code",
    hint: "The site's, or your class's.",
    needed: "New players need a code to play here.",
  },
  typed: "The code on your slip",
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
    confirm: "Delete for good",
    text: "Your name, address, messages, class work, progress, projects and campaigns are deleted. Your code and points stay in games with others, and your answers in others' campaigns, without your name. This cannot be undone.",
  },
};

export const address = {
  label: "Your e-mail address",
  password: "Your password, to allow the change",
  verified: "You have confirmed this address.",
  unverified: "Not confirmed yet. Once it is, classes whose roster has it find your account.",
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

export const everyone = {
  classes: "You can act as the owner of each, and give it to any of its members.",
  unverified:
    "This account, made on {{since}}, has not confirmed {{email}}. Anyone could have typed that address, so check with the person first.",
  effects: {
    player: "They can no longer make classes, tournaments or projects.",
    instructor: "They can run classes and tournaments, and import projects.",
    admin: "They can do everything on this site, also remove you.",
  },
  search: "Find someone",
  hint: "By name or address. The first 100 are listed.",
  none: "Nobody matches.",
  since: "Since",
  account: "Account",
  reset: "Reset password",
  link: "Sign-in link",
  pass_on: "Give this link to them alone. It works once.",
  delete: "Their account and data go for good. Other people's games stay whole.",
  roles: {
    guest: "Guest",
    player: "Player",
    instructor: "Instructor",
    admin: "Admin",
  },
  sign_up: {
    label: "Who can become a guest or make an account",
    open: "Anyone",
    code: "Whoever has a code: the site's, a class's, or a tournament's link",
    closed: "Nobody, but for students on a roster",
  },
};
