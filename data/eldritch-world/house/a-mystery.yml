generators:
  - id: mystery
    name: Mystery
    aliases: [adventure, scenario, plot, one-shot, story seed, case, prep]
    text: >-
      A Chapter in five Scenes. The Horror is what the town has noticed, and the Motive is who let
      it in and why. The Clues lead through the Places to the Lair, where the Finale waits.
    opens: gm
    lines:
      - { label: Horror, tables: horrors }
      - { label: Motive, tables: motives }
      - { label: Places, tables: places, count: 3 }
      - { label: Witnesses, tables: witnesses, count: 2 }
      - label: Clues
        tables: clues
        count: 5
        fills:
          place: [Places 1.short, Places 2.short, Places 3.short, Lair.short, Lair.short]
          culprit: Motive.short
          witness: [Witnesses 1.short, Witnesses 2.short]
      - { label: Weakness, tables: weaknesses }
      - { label: Lair, tables: lairs }
      - { label: Finale, pick: monsters, where: { type: mythos } }
    # Every path has three Clues that are sure, which pays for the dearest monster with two Actors.
    adventure:
      name: "{Horror.title}"
      text: "{Horror}"
      players: 2-5
      running_time: About two hours
      truth: >-
        {Motive} That is how the {Finale} came to {Lair.short}, and the rest has followed.
      thwarting: The {Finale.name} is driven off, and {Motive.short} cannot call it back.
      notes: >-
        Before you play, decide what {Motive.short} did, and what gets worse if nobody steps in.
        Give everyone a [[generator/names|name]].
      people:
        - id: culprit
          name: "{Motive.short}"
          text: "{Motive}"
          want: To be left to finish, and to be told that there was no choice.
        - { id: first-witness, name: "{Witnesses 1.short}", text: "{Witnesses 1}" }
        - { id: second-witness, name: "{Witnesses 2.short}", text: "{Witnesses 2}" }
      scenes:
        - id: opening
          name: The Talk of the Town
          summary: A victim's family asks for help.
          time: Morning
          read_aloud: >-
            {Horror} The police have stopped taking statements. Now someone who has lost a brother
            to it is sitting across from you, with everything that she could find out in a shoebox.
          problem: Why can't you leave this alone?
          notes: Ask each Actor in turn, and tie the answer to their Drive.
          clues:
            - id: first-clue
              name: What the sister found
              text: "{Clues 1}"
              found: She shows them, or takes them to see it.
              given: yes
              leads_to: first-place
          exits: { leads_to: first-place, text: "Her brother was last seen near {Places 1.short}." }
        - id: first-place
          name: "{Places 1.short}"
          summary: The trail forks.
          time: Afternoon
          read_aloud: "{Places 1.name}. Somebody has been here just before you."
          problem: A patrolman has orders to keep everyone out. How do you get in?
          notes: "{Witnesses 1.short} is here, or has left word of where to come."
          people: first-witness
          rolls:
            - id: question
              name: Get {Witnesses 1.short} to talk
              move: Negotiate
              miss: They get the Clue only by taking it, and {Motive.short} hears who did.
          clues:
            - id: second-clue
              name: Left behind
              text: "{Clues 2}"
              found: It is wherever they first look.
              given: yes
              leads_to: second-place
            - id: third-clue
              name: What the witness has
              text: "{Clues 3}"
              found: "{Witnesses 1.short} knows where it is."
              leads_to: third-place
          misses: The patrolman takes their names, and will remember them.
        - id: second-place
          name: "{Places 2.short}"
          summary: What became of the brother, and a short cut to the end.
          time: Dusk
          read_aloud: "{Places 2.name}. A man's hat is lying just where you were going to step."
          problem: Two men with a can of kerosene have come to burn the evidence. What do you do?
          notes: >-
            The hat is the brother's, and he is close by. Show what the {Finale} has done to him,
            but not the thing itself. The men are [[Common Thugs]], who do not know whose money they
            took, and will run from a fight.
          shocks: { text: They find the brother. }
          rolls:
            - name: Search before the fire takes hold
              move: Search the Scene
              miss: The Clue burns, and the smoke is between them and the way out.
          clues:
            - id: fourth-clue
              name: Saved from the fire
              text: "{Clues 4}"
              roll: Search before the fire takes hold
              leads_to: lair
          exits:
            - leads_to: third-place
              text: >-
                The men drop a note of their next job: {Witnesses 2.short}, who knows how to hurt
                the thing, at {Places 3.short}.
        - id: third-place
          name: "{Places 3.short}"
          summary: A frightened witness knows how to hurt it.
          time: Night
          read_aloud: "{Places 3.name}. Someone close by is trying to breathe quietly."
          problem: Your witness is about to bolt, and something else is coming. What do you do?
          notes: >-
            {Witnesses 2.short} is hiding here, or has sent someone with a message. The {Finale}
            passes close enough to be heard, and goes home. Give them time to gather what they need.
          people: second-witness
          rolls:
            - id: calm
              name: Calm {Witnesses 2.short}
              move: Negotiate
              miss: The witness runs, and is taken. The Clue is left on the ground.
          clues:
            - id: weakness
              name: Its weakness
              text: "{Weakness.name}."
              found: "{Witnesses 2.short} has seen it, and can guess what it means. {Weakness.text}"
              given: yes
            - id: fifth-clue
              name: The end of the trail
              text: "{Clues 5}"
              given: yes
              leads_to: lair
          exits: { leads_to: lair, text: "They follow the thing to {Lair.short}." }
        - id: lair
          name: "{Lair.short}"
          summary: The culprit, and the {Finale.name}.
          finale: yes
          time: Midnight
          read_aloud: >-
            {Lair.name}. {Motive.short} turns round, and seems almost glad to see you. Then you see
            what else is here.
          problem: You are begged for five more minutes. What do you do?
          notes: "{Lair.text} Let either side use that."
          people: culprit
          shocks: { text: "They see the {Finale}." }
          rolls:
            - id: talk-round
              name: Talk {Motive.short} round
              move: Negotiate
              success: The culprit helps, and tells them its weakness if they do not know it.
              miss: The culprit steps between them and it, and is the first to be taken.
          fight:
            text: >-
              The {Finale} goes for whoever is nearest to the culprit. By a house rule, it ignores 2
              damage from each hit, and endures 3 wounds for each Actor in place of its Threat.
              Unless it is beaten or the culprit is talked round, the work is done after five rounds.
            foes: { foe: "{Finale.id}" }
            rounds: 5
            shrugs: 2
            endures: { 2: 6, 3: 9, 4: 12, 5: 15 }
            advantages:
              - name: Use its weakness
                text: >-
                  {Weakness.text} Then any weapon hurts it in full, and its Threat is 3 lower.
                clues: weakness
                pierces: yes
                threat: -3
      endings:
        - name: It stops
          when: They thwart it.
          text: >-
            The sun comes up on {Lair.short}. By noon the town has agreed on an explanation, and only
            the sister asks you what really happened.
          notes: Ask what they do about {Motive.short}.
        - name: It spreads
          when: They run or fall, or the work is done.
          text: >-
            For a month there is nothing in the papers. Then comes a paragraph from a town forty
            miles away. {Horror}
