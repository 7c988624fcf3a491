terms:
  - name: Dread
    aliases: [dread tokens, dread points, gain Dread, spend Dread, doom, GM points]
    text: >-
      The Keeper's currency. It is gained from Clues and waived misses, and spent on penalties,
      enemies and worse losses.
  - name: Dread Pool
    aliases: [starting dread]
    text: >-
      The Keeper's heap of Dread. It opens each Chapter at {{ rules.dread.per_player }} for every
      player, the Keeper included, and is kept between Acts.
  - name: Threat
    aliases: [monster health, monster damage, enemy hit points]
    text: Both the damage that an enemy deals and the damage that it takes to defeat it.
  - name: Terror
    aliases: [sanity loss, sanity damage]
    text: >-
      The Sanity that an enemy costs. You lose it on a 6- to Keep It Together before a Mythos
      creature, or when the Keeper uses Terrorize.
  - name: Wounds
    aliases: [defeat, kill a monster, beat an enemy, how much damage to kill]
    text: All the damage that an enemy has taken. It is defeated once its wounds reach its Threat.
  - name: Group
    aliases:
      [
        several enemies,
        multiple monsters,
        mob,
        horde,
        at once,
        pack,
        outnumbered,
        more than one enemy,
      ]
    text: >-
      Enemies who fight together. By our ruling they count as one, with their best Threat and best
      Terror, raised for each extra member.
  - name: Returning monster
    aliases: [recurring monster, monster comes back]
    text: >-
      A defeated monster may come back, with {{ rules.enemies.threat_per_defeat }} less Threat for
      each defeat. With none left, it is out for the Chapter.
  - name: Gods and titans
    aliases: [great old ones, deity]
    text: The greatest beings of the Mythos. They have no Threat or Terror, and cannot be fought.
