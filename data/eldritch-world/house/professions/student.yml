professions:
  - name: Student
    aliases: [undergraduate, scholar, apprentice, kid, college]
    tagline: Young, quick to learn, and first to volunteer.
    text: >-
      You took the wrong elective, or borrowed the wrong book, and now the examinations seem rather
      beside the point. You are an expert in nothing yet. But you make everyone around you better,
      you mend quickly, and you do not really believe that you can die.
    drives: [Adventure, Ancestry, Knowledge]
    bonds:
      - I want to be ___ when I am older, heaven help me.
      - ___ promised my parents to keep me out of trouble.
      - I dared ___ to read it aloud.
      - ___ pays my fees, and has never said why.
      - I am going to prove ___ wrong in front of everybody.
    gear: [Bicycle, College library card, $10]
    gear_choices:
      - { name: Baseball bat, weapon: Baseball Bat }
      - A key to the steam tunnels
      - A book that is ninety years overdue
      - Your missing room-mate's lecture notes

moves:
  - name: Cram
    profession: Student
    aliases: [research, study, library use, all-nighter]
    trigger: When you sit up all night with the books on one subject.
    roll: Wits
    bands:
      10+: Ask the Keeper two questions about it that a book could answer.
      7-9:
        text: Ask one, and pick one.
        picks:
          - { text: "You read a page too far. Lose {lose_sanity} Sanity.", lose_sanity: 2 }
          - You have to steal the book, and it will be missed.
          - You oversleep, and reach the next Scene late.
      6-: The page has been cut out, by someone still in the building.

  - name: Let Me Help
    profession: Student
    aliases: [aid, assist, help an ally, teamwork]
    trigger: When you pitch in beside an ally who is about to roll.
    text: You may do this once per Scene.
    limit: once per Scene
    roll: Will
    bands:
      10+: { text: "They add {helps} to the roll.", helps: 2 }
      7-9:
        text: Pick one.
        picks:
          - { text: "They add {helps}, and the Keeper gains {dread} Dread.", helps: 1, dread: 1 }
          - { text: "They add {helps}, and you suffer whatever they do.", helps: 2 }
      6-: You are in the way, and the trouble finds you first.

  - name: Over Here!
    profession: Student
    aliases: [distract, decoy, taunt, lure]
    trigger: When you make a foe chase you instead of your friends.
    text: You may do this once per Conflict. It turns back when they have each made one Move.
    limit: once per Conflict
    roll: Agility
    bands:
      10+: It follows, and you stay out of its reach.
      7-9:
        text: It follows. Pick one.
        picks:
          - text: It corners you, alone. You must [[Flee]].
            leads_to: Flee
          - { text: "You get back, but take its Threat as damage.", take: threat }
      6-: { text: "It is on you at once. Take its Threat as damage.", take: threat }

  - name: Quick Study
    type: advanced
    profession: Student
    aliases: [copy a move, imitate]
    trigger: When you copy what you have watched an ally do in this Chapter.
    text: Once per Act, make one of their Basic Moves as your own.
    limit: once per Act

  - name: Young Bones
    type: advanced
    profession: Student
    aliases: [rest, recover, sleep it off]
    trigger: When you get a hot meal and a night's sleep.
    text: Once per Act, regain {heal} Health.
    limit: once per Act
    on_use: { heal: 3 }

  - name: Too Young to Know Better
    type: advanced
    profession: Student
    aliases: [reckless, beginner's luck]
    trigger: When you do what an ally has just warned you not to.
    text: Once per Scene, re-roll [[Take a Risk]] or [[Fight]]. The Keeper gains {dread} Dread.
    limit: once per Scene
    rerolls: [Take a Risk, Fight]
    on_use: { dread: 1 }

  - name: It's for a Paper
    type: advanced
    profession: Student
    aliases: [harmless, ask an expert]
    trigger: When you [[Negotiate]] by asking someone to explain their life's work.
    text: Add {bonus} to the roll.
    modifies: { moves: Negotiate, when: asking about their life's work, bonus: 1 }

  - name: The Whole Dormitory
    type: advanced
    profession: Student
    aliases: [classmates, prank, crowd]
    trigger: When you pass the word around college.
    text: Once per Chapter, thirty friends turn up to search, dig or riot. One never gets home.
    limit: once per Chapter
