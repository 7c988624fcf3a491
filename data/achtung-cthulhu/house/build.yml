builds:
  - name: Quick build
    aliases: [character creation, chargen, standard array, make a character, new agent]
    attributes: [11, 10, 9, 8, 7, 6]
    skills: [4, 3, 3, 2, 2, 1, 1, 1]
    focuses: 4
    truths: 4
    talents: 1
    weapons: 2
    free_weapons: [Fists and Boots]
    spells: 3
    text: >-
      Share out the ratings as you like, and put each focus under a skill that you have a rating in.
      [[Fists and Boots]] come free, on top of your weapons. Only a caster chooses spells, and does
      so in place of one weapon.
