spells:
  - name: Borrowed Fog
    aliases: [mist, smoke screen, concealment, hide]
    skill: survival
    difficulty: 1
    cost: 2
    range: medium
    rounds: 2
    text: >-
      You breathe out a morning from some other coast. One zone gains the truth Thick Fog: seeing or
      shooting into, out of or through it is 1 harder, and hiding in it is 1 easier.
    spends:
      - { cost: 1, text: The fog fills a neighbouring zone too. }
      - { cost: 2, text: Your allies see through it clearly. }

  - name: Drowned Men's Hands
    aliases: [entangle, hold, bind, grapple, root]
    skill: survival
    difficulty: 1
    cost: 2
    stress: 3
    effects: [Snare, Area]
    range: medium
    defence: Agility + Athletics
    text: The ground turns wet under a foe that you can see, and grey arms reach up out of it.
    spends:
      - { cost: 2, text: Everyone caught is dragged prone. }

  - name: Grave Lightning
    aliases: [lightning bolt, blast, attack spell, magic missile]
    skill: fighting
    difficulty: 1
    cost: 3
    stress: 5
    effects: Piercing 1
    range: long
    text: A black bolt leaps up from the earth and through one target that you can see, in silence.
    spends:
      - cost: 1
        text: An engine or electrical device that it strikes stops until it is repaired.

  - name: The Hungry Star
    aliases: [fireball, fire, burn, area spell]
    skill: academia
    difficulty: 2
    cost: 3
    cost_effects: Drain
    stress: 5
    effects: [Area, Persistent 2]
    range: medium
    text: >-
      You say the name of a star, and for an instant it is here, beside a target that you can see.
      If it has more targets to claim than there are foes in the zone, it takes your friends there too.
    spends:
      - { cost: 1, text: It spares your friends. }

  - name: Moth's Errand
    aliases: [scry, scrying, clairvoyance, scout, spy]
    skill: observation
    difficulty: 2
    cost: 2
    range: extreme
    rounds: 3
    text: >-
      A pale moth crawls from your sleeve and flies two zones a round, through any keyhole. You see
      and hear what it does, and are blind and deaf to all else until you let it go. Outside an
      action scene it lasts long enough to look over one building.
    spends:
      - { cost: 1, text: The moth whispers one sentence in your voice. }

  - name: Salt Circle
    aliases: [ward, protection, shield, barrier]
    skill: academia
    difficulty: 1
    cost: 2
    range: close
    rounds: 3
    text: >-
      A white line runs round the edge of your zone. Your allies inside have [[Morale]] 2, and the
      GM must spend 1 [[Threat]] for each unnatural creature that crosses. It gives you no Morale.
    spends:
      - { cost: 2, text: "Bullets swerve at the line, giving everyone inside 1 more Cover." }

  - name: Take the Pain
    aliases: [heal, healing spell, cure, mend]
    skill: medicine
    difficulty: 1
    cost: 1
    cost_effects: Drain
    range: close
    text: >-
      You draw someone else's hurt out as a red thread, and swallow it. Roll 4 Challenge Dice, and
      they remove that much stress. It does nothing for injuries.
    spends:
      - { cost: 1, text: They remove 1 more stress. }
      - { cost: 2, text: "If they are dying, they stop dying, but stay defeated." }

  - name: The Unwelcome Truth
    aliases: [fear, terrify, madness, psychic attack, mind blast]
    skill: persuasion
    difficulty: 1
    cost: 2
    stress: 5
    stress_type: mental
    effects: Stun
    range: medium
    defence: Will + Resilience
    text: You tell one listener exactly how large the universe is, and what it thinks of them.
    spends:
      - { cost: 2, text: They blurt out an honest answer to one question. }
