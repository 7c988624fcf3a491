foes:
  - name: Armoured Test Pilot
    aliases: [power armor, powered armour, armored suit, mech, officer, elite]
    tier: lieutenant
    faction: Nachtwölfe
    text: Eight feet of hissing plate, with a vain young man poaching gently inside.
    truths: [Heard Long Before He Is Seen]
    attributes: { agility: 7, brawn: 12, coordination: 9, insight: 6, reason: 9, will: 8 }
    skills: { fighting: 3, engineering: 2, resilience: 2, athletics: 1, tactics: 1 }
    focuses: { engineering: [Weird Machines] }
    stress: 8
    injuries: 2
    armour: 2
    weapons:
      - { name: Arc Projector, stress: 4, range: medium, effects: Stun, salvo: Area, hands: 2 }
      - { name: Piston Fist, stress: 5, hands: 0 }
    specials:
      - name: Venting
        text: After he uses his Salvo, the suit opens to cool. He has no Armour until his next turn.
      - name: Exposed Cables
        text: >-
          An agent within Reach can jam the vents open for the scene with a major action and a
          Coordination + Engineering test. Its difficulty is 3, Reach included.

  - name: Deep One Wrecker
    aliases: [fish man, fishman, sea monster, amphibian]
    tier: lieutenant
    faction: Deep Ones
    text: It has been luring ships on to rocks for three centuries, and has never known such a harvest.
    truths: [At Home in Black Water, Hates Dry Heat]
    attributes: { agility: 9, brawn: 12, coordination: 7, insight: 9, reason: 7, will: 8 }
    skills: { athletics: 3, fighting: 3, resilience: 2, stealth: 2, observation: 1 }
    focuses: { athletics: [Rough Water] }
    stress: 10
    injuries: 2
    armour: 1
    courage: 1
    weapons:
      - { name: Claws, stress: 4, effects: Vicious, hands: 0 }
      - { name: Barbed Line, stress: 3, range: medium, effects: Snare }
    specials:
      - name: Haul In
        text: As a minor action, it drags a target snared by its line one zone closer, or into Reach if Close.
      - name: Dries Out
        text: It has no Armour while it shares a zone with a large fire.

  - name: Mi-Go Surveyor
    aliases: [migo, alien, fungus, flying monster]
    tier: lieutenant
    faction: Mi-Go
    text: It buzzes politely, in the voice of the last person that it took a sample from.
    truths: [Winged, Curious Before It Is Hostile]
    attributes: { agility: 9, brawn: 7, coordination: 10, insight: 9, reason: 13, will: 9 }
    skills: { engineering: 4, medicine: 4, academia: 3, fighting: 2, observation: 2, resilience: 2 }
    focuses: { engineering: [Weird Machines] }
    stress: 11
    injuries: 2
    courage: 2
    weapons:
      - { name: Frost Rod, stress: 4, range: medium, effects: Drain }
      - { name: Sampling Pincers, stress: 3, effects: Piercing 2, hands: 0 }
    specials:
      - name: Flight
        text: Until it is injured it can fly, and can leave an enemy's Reach by Movement.
      - name: Night Eyes
        text: Under a flare or a searchlight, all its tests are 1 harder.
