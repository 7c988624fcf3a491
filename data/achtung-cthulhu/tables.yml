tables:
  - name: Pulp Personality
    aliases: [personality table, temperament, NPC personality]
    text: A temperament in one word, for an agent or an NPC.
    die: d20
    rows:
      - { name: Audacious, text: You are happiest with one foot over the drop. }
      - { name: Abrasive, text: It takes very little to set you off. }
      - { name: Bitter, text: What you lost has spoiled the taste of everything else. }
      - { name: Cautious, text: You can name three ways that any plan will go wrong. }
      - { name: Detached, text: Nothing can hurt you while nothing matters to you. }
      - { name: Dishonest, text: You leave the rules to people too dim to get round them. }
      - { name: Fearless, text: You have yet to meet the horror that makes you blink. }
      - { name: Flirtatious, text: "You have charm, and you keep it in constant practice." }
      - { name: Friendly, text: You look for something to like in everyone you meet. }
      - { name: Generous, text: Your last cigarette belongs to whoever asks. }
      - { name: Lazy, text: "Wait long enough, and somebody else will dig the trench." }
      - { name: Mysterious, text: Nobody is allowed near enough to know you. }
      - { name: Passive, text: You go wherever events happen to carry you. }
      - { name: Polite, text: The end of the world is no excuse for bad manners. }
      - { name: Plucky, text: "The worse the odds, the higher your chin." }
      - { name: Restless, text: "Wherever you are, you are already itching to be elsewhere." }
      - { name: Secretive, text: People see the cover and never the pages. }
      - { name: Suspicious, text: "You trust exactly one person, and it is you." }
      - { name: Reckless, text: You will think about the consequences when they arrive. }
      - { name: World Weary, text: "You have seen it all, and expect no better of tomorrow." }

  - id: cost-of-war
    name: The Cost of War
    aliases: [scar table, scars, roll a scar, lasting injuries]
    text: >-
      A [[scar]] to write into an agent's story as a lasting truth. By [[ruling/scars|our ruling]],
      you may always roll again or choose.
    die: d20
    parts:
      - { name: Physical, low: 1, high: 10 }
      - { name: Mental, low: 11, high: 20 }
    rows:
      - { name: Amputee, text: You came home without one of your limbs. }
      - { name: Bad Back, text: You cannot bend and twist as you once did. }
      - { name: Bad Leg, text: Every stair and ploughed field slows you down. }
      - { name: Chemicals, text: "Something toxic got into you, and you tire quickly now." }
      - { name: Chronic Pain, text: "Some days it hurts less, but it never stops." }
      - {
          name: Drug Dependency,
          text: "The medicine got you through, and now you cannot do without it.",
        }
      - { name: Distinctive Scarring, text: The war has marked you where anyone can see. }
      - { name: Head Wound, text: You have not thought or acted quite the same since. }
      - {
          name: Lingering Shrapnel,
          text: A fragment that the surgeons missed stabs you without warning.,
        }
      - { name: Lost an Eye, text: You see the world less well with the one that is left. }
      - { name: Amnesia, text: Pages are missing from your past. }
      - {
          name: Believes You Are Someone Else,
          text: "At times you are sure of another name, and another life.",
        }
      - {
          name: Compulsive Rituals,
          text: "Certain things must be done just so, or the dread sets in.",
        }
      - { name: Epilepsy, text: You live with seizures. }
      - { name: Fainting, text: One moment you are standing and the next you are coming round. }
      - { name: Insomnia, text: "You lie down at night, but rest does not come." }
      - { name: Mania, text: Now and then a great elation sweeps you away. }
      - { name: Narcolepsy, text: "Sleep takes you when it likes, and it picks bad moments." }
      - { name: Paranoia, text: You find a plot behind every coincidence. }
      - { name: Phobia, text: One thing frightens you beyond all reason. }
