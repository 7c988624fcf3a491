professions:
  - name: Journalist
    aliases: [reporter, photographer, press, newspaper]
    tagline: Gets the proof, prints it, and sees who comes out of the woodwork.
    text: >-
      Your editor has spiked the three best stories you ever wrote, and you are beginning to think
      that they were all the same story. You can turn a whole town's eyes on whatever you choose.
      The drawback is that your name goes at the top.
    drives: [Adventure, Avarice, Knowledge]
    bonds:
      - ___ is my source, and I would go to jail to hide it.
      - I ruined ___ with a story that I now know was wrong.
      - ___ is tomorrow's headline, and thinks that we are friends.
      - I buried a story for ___, and I mean to collect.
      - ___ believed me when my editor laughed.
    gear: [Camera and flash powder, Press card, $20]
    gear_choices:
      - { name: Derringer, weapon: Derringer }
      - A motorcycle and sidecar
      - A vanished colleague's last notebook
      - A negative that keeps changing

moves:
  - name: Get the Picture
    profession: Journalist
    aliases: [photograph, take a photo, camera, proof]
    trigger: When you stand your ground to photograph what you were not meant to see.
    roll: Agility
    bands:
      10+: You have proof, and the print will show something that you missed.
      7-9:
        text: Pick one.
        picks:
          - You have proof, but your subject saw the flash.
          - You go unseen, but the print convinces only your friends.
      6-: You get far too close, and it is looking into the lens.

  - name: Run the Story
    profession: Journalist
    aliases: [publish, print, headline, expose]
    trigger: When you file a story for the next edition.
    roll: Will
    bands:
      10+: { text: "Pick {pick}.", pick: 2 }
      7-9: { text: "Pick {pick}, and the guilty learn how much you know.", pick: 1 }
      6-: It is spiked, and someone calls on your source.
    picks:
      - A reader comes forward with a Clue.
      - The police have to raid a place that you name.
      - The public stay away from a place that you name.
      - Someone whom you name loses their protectors.

  - name: Press, Let Me Through
    profession: Journalist
    aliases: [press pass, gatecrash, bluff your way in]
    trigger: When you talk your way past a door or a police line.
    roll: Wits
    bands:
      10+: You are in, with your friends as assistants.
      7-9:
        text: You are in. Pick one.
        picks: [You go alone., You have five minutes., You must print what they tell you.]
      6-: You are shown straight to the last person you wanted to meet.

  - name: One Last Question
    type: advanced
    profession: Journalist
    aliases: [interview, follow-up]
    trigger: When you [[Negotiate]] and promise to keep it off the record.
    text: On a 7 or more, ask {extra_picks} more question.
    modifies: { moves: Negotiate, when: off the record, extra_picks: 1 }

  - name: Anonymous Tip
    type: advanced
    profession: Journalist
    aliases: [informant, hint, lead]
    trigger: When you ring the news desk for your messages.
    text: Once per Act, one says where to find a Clue. The Keeper gains {dread} Dread.
    limit: once per Act
    on_use: { dread: 1 }

  - name: Flash Powder
    type: advanced
    profession: Journalist
    aliases: [dazzle, blind]
    trigger: When you fire your flash at a foe with eyes, as it strikes.
    text: Once per Act, that attack deals no damage.
    limit: once per Act
    on_use: { ignore_damage: yes }

  - name: Behind the Lens
    type: advanced
    profession: Journalist
    aliases: [viewfinder]
    trigger: When you first see a horror with your camera already raised.
    text: Add {bonus} to [[Keep It Together]].
    modifies: { moves: Keep It Together, when: with your camera raised, bonus: 1 }

  - name: In the Event of My Death
    type: advanced
    profession: Journalist
    aliases: [insurance, dead man's switch]
    trigger: When you tell a human foe what will be printed if you vanish.
    text: Once per Chapter they let you all go, and start hunting for the envelope.
    limit: once per Chapter
