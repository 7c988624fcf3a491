tables:
  - id: wartime-nationalities
    name: Nationalities
    aliases: [nation, country, nationality]
    text: Where someone comes from. Each result leads on to a given name and a surname.
    die: d20
    rows:
      - { roll: 1-4, name: British, then: [british-given-names, british-surnames] }
      - { roll: 5-7, name: American, then: [american-given-names, american-surnames] }
      - { roll: 8-11, name: French, then: [french-given-names, french-surnames] }
      - { roll: 12-14, name: German, then: [german-given-names, german-surnames] }
      - { roll: 15-16, name: Indian, then: [indian-given-names, indian-surnames] }
      - { roll: 17-18, name: Norwegian, then: [norwegian-given-names, norwegian-surnames] }
      - { roll: 19-20, name: Polish, then: [polish-given-names, polish-surnames] }
