description: "Registrar bot for moving a domain in"
slots:
  domain: {type: text}
  losing_registrar: {type: text, description: "where the domain is now"}
  auth_code: {type: text}
  years: {type: number, description: "renewal years to add"}
  mailboxes: {type: number}
  hosting: {type: choice, values: ["none", "shared", "wordpress", "vps"]}
  dns: {type: choice, values: ["keep existing", "use ours"]}
  expires_on: {type: date}
  whois_privacy: {type: boolean}
