professions:
  - name: Writer
    aliases: [author, novelist, poet, pulp writer, dreamer]
    tagline: Makes things up, and pays in Sanity when they turn out to be true.
    text: >-
      You sell nightmares to the magazines at a cent a word, and you used to think that you invented
      them. Then a reader wrote to ask how you knew. You stand closer to the Mythos than any of
      your friends, which makes you useful in the way that a canary is.
    drives: [Ancestry, Bad Luck]
    bonds:
      - I put ___ in a story, and it ended badly.
      - ___ and I have exchanged letters for years, and only just met.
      - My one good book was really ___'s idea.
      - ___ has read everything I wrote, including things I burned.
      - I invented ___, and I was surprised to be introduced.
    gear: [Portable typewriter, Hip flask, $15]
    gear_choices:
      - { name: A sword cane bought for effect, weapon: Sword Cane }
      - A manuscript that you don't recall typing
      - An admirer's letter, with a key in it
      - An invitation to the best house in town

moves:
  - name: I Wrote This Once
    profession: Writer
    aliases: [declare a detail, deja vu, invent a fact]
    trigger: When you recognise a place or stranger from your own fiction, state one useful detail.
    text: The detail cannot undo what is known, or solve the mystery.
    limit: once per Scene
    roll: Wits
    bands:
      10+: It is true.
      7-9:
        text: It is true. Pick one.
        picks:
          - The Keeper adds what happened on the next page.
          - { text: "It is true to the word. Lose {lose_sanity} Sanity.", lose_sanity: 2 }
      6-: The Keeper tells you which character you are.

  - name: Dream True
    profession: Writer
    aliases: [vision, prophecy, nightmare, dreamlands]
    trigger: When you sleep with a piece of the mystery under your pillow.
    text: You may do this once per Act. A dream never names a place, or shows the way there.
    limit: once per Act
    roll: Will
    bands:
      10+: You share the horror's senses. Ask for one thing that is near it, and for what it wants.
      7-9:
        text: Ask for one thing that is near the horror, or for what it wants. Then pick a price.
        picks:
          - It learns the same about you.
          - You wake somewhere else, barefoot.
          - { text: "You enjoyed it. Lose {lose_sanity} Sanity.", lose_sanity: 2 }
      6-: It spends the night looking through your eyes.

  - name: Say the Words
    type: advanced
    profession: Writer
    aliases: [spell, magic, incantation, banish]
    trigger: When you shout at a Mythos creature the words that you thought you made up.
    limit: once per Conflict
    roll: Will
    bands:
      10+: { text: "Deal {deal} damage, and lose {lose_sanity} Sanity.", deal: 5, lose_sanity: 1 }
      7-9:
        text: Pick one.
        picks:
          - { text: "Deal {deal} damage, and lose {lose_sanity} Sanity.", deal: 5, lose_sanity: 4 }
          - { text: "Deal {deal} damage, and it turns on you.", deal: 2 }
      6-: { text: It corrects you. Lose its Terror in Sanity., lose_sanity: terror }

  - name: Get It on Paper
    type: advanced
    profession: Writer
    aliases: [diary, journal, catharsis]
    trigger: When you sit down and write out the worst thing you have seen.
    text: Once per Act, regain {restore_sanity} Sanity. The Keeper gains {dread} Dread.
    limit: once per Act
    on_use: { restore_sanity: 4, dread: 1 }

  - name: I Have Imagined Worse
    type: advanced
    profession: Writer
    aliases: [morbid imagination]
    trigger: When you guess aloud what is behind a door, then open it.
    text: If you were near the mark, add {bonus} to [[Keep It Together]].
    modifies: { moves: Keep It Together, when: if you guessed what was coming, bonus: 2 }

  - name: A Likely Story
    type: advanced
    profession: Writer
    aliases: [lie, bluff, cover story, fast talk]
    trigger: When you [[Negotiate]] under a name and history of your own invention.
    text: You may roll Wits in place of Will.
    modifies: { moves: Negotiate, when: under an invented name, skill: Wits }

  - name: Second Draft
    type: advanced
    profession: Writer
    aliases: [rewind, undo, premonition]
    trigger: When disaster strikes and you cry out that this is not how it goes.
    text: >-
      Once per Chapter, the last Move and its results were only a premonition. Lose
      {lose_sanity} Sanity.
    limit: once per Chapter
    on_use: { lose_sanity: 3 }
