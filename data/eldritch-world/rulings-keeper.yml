rulings:
  - id: dread-limit
    name: The size of the pool
    aliases: [maximum dread]
    problem: The game asks for about {{ rules.play.tokens }} tokens. Is that the most Dread there can be?
    text: No, the pool has no cap. It never goes below 0.
    reason: The figure is in a list of things to bring, and no rule refers to it.

  - id: clue-dread
    name: What counts as a Clue
    problem: Every Clue adds Dread, and one good Search answers several questions. Is each a Clue?
    text: The Keeper gains Dread once for each distinct Clue that moves the story on.
    reason: An answer may be “nothing”, and a good roll should not punish the table several times.

  - id: one-consequence
    name: One consequence for a miss
    problem: Several Keeper Moves could follow the same 6-, and the game sets no limit.
    text: >-
      Make one, and Escalate it if you wish. After Build Dread the attempt gains nothing, but
      nothing bad follows either, so nobody freezes or is caught. Avoid Build Dread on a missed
      [[Keep It Together]] against the Mythos.
    reason: >-
      Each of these Moves takes the place of the result, and there is only one result to replace. A
      waived Keep It Together would make a miss better than a 7–9, which has to run.

  - id: penalty-timing
    name: When to impose a penalty
    problem: The game does not say whether a penalty comes before the dice or after them.
    text: Declare it and pay for it before the dice are rolled.
    reason: Otherwise the Keeper could buy any 7–9 down to a miss.

  - id: escalate-limit
    name: How far Escalate goes
    problem: Escalating may not kill or madden. What if the loss is fatal already, or is nothing at all?
    text: >-
      Escalating must leave at least {{ rules.dread.escalate_leaves }} point. The loss by itself
      can still kill or madden. A loss of nothing cannot be raised.
    reason: The limit is on what the Keeper adds, and there has to be a loss to add to.

  - id: short-of-dread
    name: Too little Dread for an enemy
    problem: An enemy must be paid for, but the story may arrive at its lair before the pool can pay.
    text: Foreshadow it instead. If the Actors force the fight, pay whatever there is.
    reason: The price should pace the Keeper, without putting a wall in front of the Actors.

  - id: groups
    name: How a group fights
    problem: Thugs and Ghouls both refer to a rule for groups, but that rule gives only a price.
    text: >-
      A group has its best Threat plus {{ rules.enemies.threat_per_extra }} for each extra member,
      its best Terror plus {{ rules.enemies.terror_per_extra }} for each, and one total of wounds.
      It costs its dearest member plus {{ rules.dread.per_extra_enemy }} for each extra. It fights
      at full strength until it is beaten, and a defeat counts for them all.
    reason: >-
      This extends the pattern of those two entries. Pricing the group from its raised figures as
      well would charge for each extra twice.

  - id: latecomers
    name: Joining a fight late
    aliases: [reinforcements]
    problem: Enemies are priced as they arrive together. Nothing prices one who joins a fight later.
    text: >-
      A latecomer joins the group, and you pay what it adds to the group's cost. The group keeps its
      wounds. One that a monster's own Move brings in is free.
    reason: >-
      A group then costs the same however it arrives, so you gain nothing by sending it in one at a
      time, and lose nothing by holding some of it back.

  - id: returning-monster
    name: What a returning monster keeps
    problem: A beaten monster returns with less Threat, but the game does not say what else changes.
    text: Its wounds clear and its Terror stays. Its defeats are forgotten when the Chapter ends.
    reason: With its old wounds it would arrive already beaten, and it is no less dreadful to see.

  - id: ensnare
    name: Escaping a Shoggoth
    problem: >-
      A Shoggoth lets go only when it is defeated, and yet a 10+ frees you. Nor does the game
      say how it takes hold of you.
    text: >-
      A 10+ breaks you out, and defeating it frees everyone. The Keeper may use Ensnare on any 6-
      rolled against it.
    reason: Breaking out is not being let go, and a monster's Move takes the place of a 6- result.

  - id: cthulhu-source
    name: Where Cthulhu comes from
    problem: The game credits its description of Cthulhu to Pickman's Model.
    text: It comes from The Call of Cthulhu.
    reason: Pickman's Model is the Ghoul's story, so the credit looks like a slip.
