generators:
  - id: keeper-character
    name: Keeper Character
    aliases: [NPC, non-player character, random person, bystander, contact]
    text: >-
      Somebody to answer the door. Play the Manner at once, give the Price when an Investigator
      asks what it would take, and keep the Secret until it has been earned.
    opens: people
    lines:
      - { label: Name, tables: [given-names-of-the-1920s, surnames-of-the-1920s] }
      - { label: Trade, tables: trades }
      - { label: Manner, tables: manners }
      - { label: Price, tables: prices }
      - { label: Secret, tables: secrets }

  - id: names
    name: Names
    aliases: [name generator, random name, period names, NPC names, 1920s names]
    text: Names from an American port in the 1920s, for Investigators and the people they meet.
    lines:
      - { label: Women, tables: [womens-names-of-the-1920s, surnames-of-the-1920s], count: 4 }
      - { label: Men, tables: [mens-names-of-the-1920s, surnames-of-the-1920s], count: 4 }

  - id: on-a-miss
    name: On a 6-
    aliases: [miss, failure, failed roll, consequence, complication, GM move, hard move]
    text: >-
      For when the dice say 6- and nothing comes to mind. A 6- has one consequence, so use
      whichever line fits the Scene and leave the others.
    lines:
      - { label: While investigating, tables: what-a-6-brings }
      - { label: In a Conflict, tables: misses-in-a-conflict }
      - { label: If you Build Dread, tables: omens }
