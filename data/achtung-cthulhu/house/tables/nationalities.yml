tables:
  - id: wartime-nationalities
    name: Nationalities
    aliases: [nation, country, nationality]
    text: Where someone comes from. Each result leads on to a given name and a surname.
    die: d20
    rows:
      - roll: 1-4
        name: British
        text: Speaks English.
        then: [british-given-names, british-surnames]
      - roll: 5-7
        name: American
        text: Speaks English.
        then: [american-given-names, american-surnames]
      - roll: 8-11
        name: French
        text: Speaks French.
        then: [french-given-names, french-surnames]
      - roll: 12-14
        name: German
        text: Speaks German.
        then: [german-given-names, german-surnames]
      - roll: 15-16
        name: Indian
        text: Speaks Hindustani and English.
        then: [indian-given-names, indian-surnames]
      - roll: 17-18
        name: Norwegian
        text: Speaks Norwegian.
        then: [norwegian-given-names, norwegian-surnames]
      - roll: 19-20
        name: Polish
        text: Speaks Polish.
        then: [polish-given-names, polish-surnames]
