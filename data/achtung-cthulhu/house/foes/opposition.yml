# The people whom a rolled mission needs, besides those in the other files here.
foes:
  - name: Garrison Officer
    aliases: [captain, commander, commandant, major, ordinary officer]
    tier: lieutenant
    faction: Enemy army
    text: He asked for a quiet posting, and has signed for a great many things without reading them.
    truths: [Does It by the Book]
    attributes: { agility: 8, brawn: 8, coordination: 9, insight: 8, reason: 9, will: 9 }
    skills: { tactics: 3, fighting: 2, persuasion: 2, observation: 2, resilience: 1 }
    stress: 9
    injuries: 2
    courage: 1
    weapons: [Service Revolver, Fists and Boots]
    specials:
      - name: Stand Fast
        text: Troopers who can hear him have 1 more Courage.
      - name: Orders Are Orders
        text: A bluff is 1 easier against him if it comes with a stamped paper.

  - name: Veteran Sergeant
    aliases: [NCO, drillmaster, squad leader]
    tier: lieutenant
    faction: Enemy army
    text: He has brought the same men through three campaigns by assuming the worst.
    truths: [Checks Everything Twice]
    attributes: { agility: 8, brawn: 10, coordination: 9, insight: 9, reason: 7, will: 8 }
    skills: { fighting: 3, observation: 3, tactics: 2, resilience: 2, athletics: 1 }
    stress: 10
    injuries: 2
    courage: 1
    weapons: [Submachine Gun, Fighting Knife]
    specials:
      - name: Round the Side
        text: As a minor action, he has one Trooper who can hear him move one zone.
      - name: Not My Lads
        text: Once half his men are down, he will take any terms that save the rest.

  - name: Counter-Espionage Detective
    aliases: [secret police, spy catcher, inspector, interrogator]
    tier: lieutenant
    faction: Enemy army
    text: He caught poisoners before the war, and still thinks that facts ought to matter.
    truths: [Never Forgets a Face]
    attributes: { agility: 7, brawn: 7, coordination: 9, insight: 12, reason: 10, will: 9 }
    skills: { observation: 4, persuasion: 3, fighting: 2, stealth: 2, resilience: 1 }
    stress: 9
    injuries: 2
    weapons: [Service Revolver, Cosh]
    specials:
      - name: One More Question
        text: The first time in a scene that an agent fails to deceive him, the GM gains 2 Threat.
      - name: Evidence
        text: Shown proof of what his masters serve, he spends his next turn reading it.

  - name: Turned Agent
    aliases: [traitor, double agent, mole]
    tier: nemesis
    faction: Enemy army
    text: She was top of your course. They showed her something, and she has not argued since.
    truths: [Trained Beside You]
    attributes: { agility: 11, brawn: 8, coordination: 11, insight: 10, reason: 9, will: 10 }
    skills: { stealth: 4, fighting: 3, observation: 3, persuasion: 3, resilience: 3, athletics: 2 }
    stress: 13
    injuries: 3
    courage: 1
    weapons: [Silenced Pistol, Fighting Knife]
    specials:
      - name: I Would Have Done the Same
        text: Once a scene, the GM may spend 2 Threat to remove a truth that an agent has just created.
      - name: Old Friend
        text: Choose an agent. She will not attack that one until that one has attacked her.

  - name: Black Sun Adept
    aliases: [apprentice, pupil, seer, junior sorcerer]
    tier: lieutenant
    faction: Black Sun
    text: Knows one spell and the price of it, and would do a good deal to learn a second.
    truths: [Eager to Be Noticed]
    attributes: { agility: 8, brawn: 7, coordination: 8, insight: 9, reason: 10, will: 10 }
    skills: { academia: 3, observation: 2, resilience: 2, fighting: 1, persuasion: 1 }
    stress: 10
    injuries: 2
    courage: 1
    weapons: [Fighting Knife]
    caster: researcher
    spells: [Grave Lightning]
    specials:
      - name: Forewarned
        text: Once a scene, the GM may spend 1 Threat to have the adept know which zone an agent hides in.

  - name: Nachtwölfe Scientist
    aliases: [mad scientist, surgeon, technician, inventor]
    tier: lieutenant
    faction: Nachtwölfe
    text: She regards the war as a generous source of funds and volunteers.
    truths: [Wants to See What Happens]
    attributes: { agility: 7, brawn: 7, coordination: 10, insight: 8, reason: 12, will: 9 }
    skills: { engineering: 4, medicine: 3, academia: 2, fighting: 2, resilience: 1 }
    focuses: { engineering: [Weird Machines] }
    stress: 9
    injuries: 2
    weapons:
      - { name: Coil Pistol, stress: 4, range: close, effects: Stun }
    specials:
      - name: Stimulant
        text: As a major action, she clears all the stress of one ally within Reach, once for each ally.
      - name: Mind the Apparatus
        text: She will not attack anyone who stands beside her work.

  - name: Nachtwölfe Listener
    aliases: [sound locator, eavesdropper]
    tier: trooper
    faction: Nachtwölfe
    text: Brass horns are bolted where his ears were. He wears felt boots, and begs you to whisper.
    truths: [Hears Hearts Through Walls]
    attributes: { agility: 7, brawn: 7, coordination: 8, insight: 10, reason: 7, will: 6 }
    skills: { observation: 3, fighting: 2, stealth: 2 }
    stress: 4
    injuries: 1
    weapons: [Silenced Pistol]
    specials:
      - name: No Need to Look
        text: Darkness, smoke and fog never make his tests harder.
      - name: Deafened
        text: An explosion or a siren in his zone costs him his next turn.

  - name: Deep One Hybrid
    aliases: [half-blood, fisherman, changeling]
    tier: trooper
    faction: Deep Ones
    text: Wears a muffler in all weathers, and has not blinked since you came in.
    truths: [Breathes Water]
    attributes: { agility: 7, brawn: 10, coordination: 7, insight: 7, reason: 6, will: 7 }
    skills: { athletics: 2, fighting: 2, resilience: 1, stealth: 1 }
    stress: 6
    injuries: 1
    weapons:
      - { name: Boathook, stress: 3, effects: Snare, hands: 2 }
    specials:
      - name: Going Home
        text: If its leader falls, it makes for the nearest water and does not come back.

  - name: Cult Elder
    aliases: [high priest, matriarch, patriarch, preacher]
    tier: lieutenant
    faction: Cultists
    text: Chairs the meeting, carves the joint, and has heard the voice for longer than anyone.
    truths: [Respected by Everyone Who Matters]
    attributes: { agility: 6, brawn: 7, coordination: 7, insight: 10, reason: 9, will: 11 }
    skills: { persuasion: 4, academia: 3, resilience: 2, observation: 2, fighting: 1 }
    stress: 11
    injuries: 2
    courage: 2
    weapons:
      - Fighting Knife
      - { name: The Litany, type: mental, stress: 4, hands: 0 }
    specials:
      - name: Responses
        text: The Litany rolls 2 fewer Challenge Dice if no follower is left to answer it.
