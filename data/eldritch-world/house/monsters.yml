monsters:
  - name: Deep One
    aliases: [fish man, sea devil, amphibian]
    threat: 6
    terror: 7
    story: The Shadow over Innsmouth
    text: >-
      A scaled, wide-eyed thing from a city under the sea, which has all the time in the world and
      remembers every bargain. Clumsy on land, it never goes far from water.

  - name: Lodger
    aliases: [doppelganger, shapeshifter, impostor, body snatcher]
    threat: 6
    terror: 8
    text: >-
      Something long and folded that lives inside a person, and keeps up their appointments. It
      cannot learn anything that its host did not know, so a new joke leaves it waiting.

  - name: Mi-Go
    aliases: [migo, fungi from Yuggoth, brain cylinder]
    threat: 7
    terror: 8
    story: The Whisperer in Darkness
    text: >-
      Part crab and part fungus, it mines lonely hills, mimics speech in a buzzing whisper and
      collects interesting minds in metal jars. It shuns bright light, and dogs hate it.

  - name: Drowned Choir
    aliases: [siren, ghosts, drowned dead]
    threat: 7
    terror: 9
    text: >-
      The dead of many wrecks, grown together like mussels and still singing the hymn that they went
      down with. It comes inland with the fog, looking for more voices. Bells put it off its note.

  - name: Sexton
    aliases: [burrower, giant worm, tunneler]
    threat: 8
    terror: 9
    text: >-
      A blind, pale bulk as long as a streetcar, fringed with hands like a mole's. It buries things,
      neatly, whether or not they have died. It hunts by footfall and cannot dig through bedrock.

  - name: Colour out of Space
    aliases: [color out of space, the color, blight]
    threat: 9
    terror: 10
    story: The Colour out of Space
    text: >-
      A shimmer of no hue that has a name, which settles in a well and drains the land to grey dust.
      Blades and bullets pass through it. Only fire, blasts and stranger things can drive it off.

moves:
  - name: Dragged Under
    monster: Deep One
    aliases: [drowning]
    trigger: When you roll a 6- against a Deep One near water, it may pull you in.
    roll: Strength
    bands:
      10+: You kick free and reach the edge.
      7-9:
        text: You get free. Pick one.
        picks:
          - You shed your coat, and everything in it.
          - { text: "You breathe water. Take {take} damage.", take: 3 }
          - You surface in a cave, alone.
      6-:
        text: It holds you down until it loses interest. Take its Threat as damage.
        take: threat

  - name: A Familiar Voice
    monster: Lodger
    aliases: [pleading host]
    trigger: When you roll a 6- against a Lodger, it may let its host beg you for help.
    roll: Will
    bands:
      10+: You know that there is nobody left to save.
      7-9:
        text: Pick one.
        picks:
          - You hesitate, and it gets past you to someone else.
          - { text: "You harden your heart. Lose {lose_sanity} Sanity.", lose_sanity: 3 }
      6-: { text: You take the outstretched hand. Take its Threat as damage., take: threat }

  - name: A Small Incision
    monster: Mi-Go
    aliases: [steal memory, brain surgery]
    trigger: When you roll a 6- within a Mi-Go's reach, it may take a sample of your mind.
    roll: Wits
    bands:
      10+: You notice the instrument in time, and duck.
      7-9:
        text: It takes a little. Pick one.
        picks:
          - You forget someone with whom you have a Bond, until the Act ends.
          - It learns everything that your group has planned.
      6-: { text: You feel it browsing. Lose its Terror in Sanity., lose_sanity: terror }

  - name: Join the Hymn
    monster: Drowned Choir
    aliases: [siren song]
    trigger: When you roll a 6- within earshot of the Drowned Choir, you may find yourself singing.
    roll: Will
    bands:
      10+: You clamp your jaw shut.
      7-9:
        text: You can stop. Pick how.
        picks:
          - { text: "You bite your tongue and take {take} damage.", take: 2 }
          - You stop your ears, and hear nothing more in this Scene.
          - You finish the verse, and it will always know where you are.
      6-: { text: Your lungs fill with brine. Take its Threat as damage., take: threat }

  - name: A Decent Burial
    monster: Sexton
    aliases: [buried alive, sinkhole]
    trigger: When you roll a 6- on soft ground near a Sexton, it may open a grave beneath you.
    roll: Agility
    bands:
      10+: You leap to solid footing.
      7-9:
        text: You catch the edge. Pick one.
        picks:
          - You drop what you are holding, and climb out.
          - You keep hold of it, and hang there until an ally pulls you up.
      6-:
        text: The earth closes over you. Take its Threat as damage as you claw your way out.
        take: threat

  - name: The Grey
    monster: Colour out of Space
    aliases: [gray, wither, life drain]
    trigger: When you roll a 6- in the Colour's light, it may begin to feed on you.
    roll: Strength
    bands:
      10+: You drag yourself into honest darkness.
      7-9:
        text: You crawl clear. Pick one.
        picks:
          - text: A patch of you turns brittle. Take {take} damage, and it counts as an infection.
            take: 1
            infect: yes
          - { text: "Part of you wanted to stay. Lose {lose_sanity} Sanity.", lose_sanity: 3 }
      6-: { text: You flake like ash. Take its Threat as damage., take: threat }
