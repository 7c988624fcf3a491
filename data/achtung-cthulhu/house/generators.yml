generators:
  - id: wartime-npc
    name: Wartime NPC
    aliases: [npc generator, random npc, non-player character, contact, civilian, stranger]
    text: Someone for the agents to meet, with a use, a price and something to hide.
    opens: people
    lines:
      - { label: Nation and name, table: wartime-nationalities }
      - { label: Role, table: wartime-roles }
      - { label: First impression, table: wartime-looks }
      - { label: Wants, table: wartime-wants }
      - { label: Secret, table: wartime-secrets }

  - id: names
    name: Wartime Names
    aliases: [name generator, random name, period names, 1940s names, cover name, alias]
    text: A name of the period from each of seven nations, for an agent, a stranger or a false passport.
    lines:
      - { label: American, tables: [american-given-names, american-surnames] }
      - { label: British, tables: [british-given-names, british-surnames] }
      - { label: French, tables: [french-given-names, french-surnames] }
      - { label: German, tables: [german-given-names, german-surnames] }
      - { label: Indian, tables: [indian-given-names, indian-surnames] }
      - { label: Norwegian, tables: [norwegian-given-names, norwegian-surnames] }
      - { label: Polish, tables: [polish-given-names, polish-surnames] }

  - id: complications
    name: What Goes Wrong
    aliases: [complication generator, random complication, rolled a 20]
    text: Two complications for each kind of scene. Take whichever fits the moment better.
    lines:
      - { label: Outside a fight, table: wartime-complications, count: 2 }
      - { label: In a fight, table: wartime-battle-complications, count: 2 }

  - id: miscasts
    name: When Magic Slips
    aliases: [miscast generator, random miscast, spell goes wrong]
    text: >-
      Two miscasts for a complication on a spell. Choose one, or let the caster choose. The spell
      still works if its test passed.
    lines:
      - { label: Miscast, table: wartime-miscasts, count: 2 }
