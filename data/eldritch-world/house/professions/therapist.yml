professions:
  - name: Therapist
    aliases: [alienist, psychiatrist, psychologist, psychoanalyst, counselor, shrink]
    tagline: Mends minds, and finds what they have hidden from themselves.
    text: >-
      Three of your patients, who have never met, described the same dream. You were trained to ask
      what it stood for, and it took you too long to ask where it was. You can bring a friend back
      from the edge, but whatever you hear stays with you.
    drives: [Ancestry, Bad Luck, Knowledge]
    bonds:
      - I had ___ committed, for telling what I now know is the truth.
      - ___ said something under hypnosis that I dare not repeat.
      - I am writing up ___ as a case, without asking.
      - ___ is the only one who ever asks how I am.
      - I have started having ___'s nightmares.
    gear: [Case notes, Silver pocket watch, $60]
    gear_choices:
      - { name: Walking stick, weapon: Walking Stick }
      - A bottle of sleeping draught
      - Committal papers, signed but blank
      - A patient's drawings, which fit together

moves:
  - name: The Talking Cure
    profession: Therapist
    aliases: [restore sanity, heal sanity, psychoanalysis, therapy]
    trigger: When an ally tells you, somewhere quiet, what they saw.
    text: You may do this twice per Act.
    limit: twice per Act
    roll: Will
    treats: ally
    bands:
      10+: { text: "They regain {restore_sanity} Sanity.", restore_sanity: 4 }
      7-9:
        text: Pick one.
        picks:
          - { text: "You stop early. They regain {restore_sanity} Sanity.", restore_sanity: 1 }
          - text: You hear it all. They regain {restore_sanity} Sanity, and you lose {lose_sanity}.
            restore_sanity: 4
            lose_sanity: 2
      6-: { text: "Now you see it too. Lose {lose_sanity} Sanity.", lose_sanity: 2 }

  - name: Hypnosis
    profession: Therapist
    aliases: [hypnotize, mesmerize, recover memory, trance]
    trigger: When you put a willing person into a trance.
    roll: Wits
    bands:
      10+: { text: "Pick {pick}.", pick: 2 }
      7-9: { text: "Pick {pick}. They wake screaming.", pick: 1 }
      6-: Something else answers, and has questions for you.
    picks:
      - They relive an hour that they had lost.
      - They name whoever has a hold on them.
      - They forget one thing that they cannot bear.
      - They will obey one harmless suggestion later.

  - name: Talk Them Down
    type: advanced
    profession: Therapist
    aliases: [calm, de-escalate, end a fight]
    trigger: When you walk empty-handed towards a violent human.
    roll: Will
    bands:
      10+: They lower the weapon and start to talk.
      7-9:
        text: Pick one.
        picks:
          - They run, and you must let them.
          - They spare the others, and take you hostage.
      6-: { text: Take their Threat as damage., take: threat }

  - name: Look at Me
    type: advanced
    profession: Therapist
    aliases: [steady an ally, reassure]
    trigger: When you call an ally by name as their nerve goes.
    text: Once per Conflict, they may re-roll [[Keep It Together]].
    limit: once per Conflict
    on_use: { lets_reroll: Keep It Together }

  - name: A Slip of the Tongue
    type: advanced
    profession: Therapist
    aliases: [detect lies, sense motive, Freudian slip]
    trigger: When you let a Keeper character talk without interruption.
    text: Once per Scene, the Keeper tells you which subject they are avoiding.
    limit: once per Scene

  - name: Name the Fear
    type: advanced
    profession: Therapist
    aliases: [self-analysis]
    trigger: When you meet a horror that a patient has described to you.
    text: Add {bonus} to [[Keep It Together]].
    modifies: { moves: Keep It Together, when: if a patient has described it, bonus: 2 }

  - name: A Lucid Interval
    type: advanced
    profession: Therapist
    aliases: [cure madness, save from insanity]
    trigger: When you take hold of an ally who is about to fall to 0 Sanity.
    text: Once per Chapter they stop at 1 instead, and you lose {lose_sanity} Sanity.
    limit: once per Chapter
    on_use: { saves: Sanity, lose_sanity: 4 }
