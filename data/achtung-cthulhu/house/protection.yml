armour:
  - name: Helmet and Battledress
    aliases: [steel helmet, uniform, tin hat, armor]
    resistance: 1
    text: While you wear it you have the truth Obviously a Soldier.
  - name: Plated Waistcoat
    aliases: [bulletproof vest, concealed armor, body armor]
    resistance: 1
    text: It passes under a suit or a dress, but is ruined once you take a physical injury.
  - name: Sapper's Breastplate
    aliases: [heavy armor, flak jacket, cuirass]
    resistance: 2
    text: >-
      It clanks. You cannot [[Rush]] or swim in it, and your other Athletics and Stealth tests are 1
      harder.

cover:
  - name: Furniture and Fences
    aliases: [light cover, table, crates, door, hedge]
    resistance: 1
    text: A tipped table, a packing case or a car door. A complication may smash it.
  - name: Walls and Sandbags
    aliases: [heavy cover, hard cover, trench, gravestone]
    resistance: 2
    text: Brick, earth or an engine block. It is no help against a foe who gets round the side.
  - name: Pillbox
    aliases: [bunker, fortification, firing slit]
    resistance: 3
    text: Concrete with a slit in it. Treat it as a puzzle, and give the agents a way to the door.
