weapons:
  - name: Knife
    aliases: [dagger, switchblade, pocket knife]
    damage: 1
    tags: [easy to hide, tool]
    text: It cuts a rope as readily as anything else.

  - name: Scalpel
    aliases: [lancet, razor]
    damage: 1
    tags: [easy to hide, innocent]
    text: Nobody asks a doctor to leave it at the door.

  - name: Blackjack
    aliases: [cosh, sap, brass knuckles]
    damage: 1
    tags: [easy to hide, knocks out]
    text: A leather purse of lead shot, for when you want them to wake up.

  - name: Walking Stick
    aliases: [cane, club, umbrella]
    damage: 1
    tags: [innocent, knocks out]
    text: Stout ash with a heavy knob.

  - name: Crowbar
    aliases: [pry bar, jemmy, wrench]
    damage: 2
    tags: [tool]
    text: It opens crates, doors and coffins.

  - name: Sword Cane
    aliases: [swordstick, sword, blade]
    damage: 2
    tags: [innocent]
    text: Two feet of steel that can go to the opera.

  - name: Baseball Bat
    aliases: [bat, hockey stick]
    damage: 2
    tags: [innocent, knocks out, two-handed]
    text: Carry a ball too, and nobody looks twice.

  - name: Spade
    aliases: [shovel, pickaxe]
    damage: 2
    tags: [tool, knocks out, two-handed]
    text: Use the flat or the edge, and then tidy up with it.

  - name: Fire Axe
    aliases: [axe, ax, hatchet]
    damage: 3
    tags: [tool, two-handed, alarming]
    text: There is one on the wall of most hotels.

  - name: Improvised Weapon
    aliases: [makeshift weapon, chair, bottle, poker]
    damage: 1
    tags: [found anywhere]
    text: >-
      A poker, a chair leg, a broken bottle. The Keeper may judge that it does more, or nothing
      that a fist would not.

  - name: Thrown Object
    aliases: [improvised missile, brick, rock]
    damage: 1
    ammo: 1
    tags: [found anywhere]
    text: A brick or a lamp, with its damage as the Keeper judges. Spare Ammo is more of the same.

  - name: Derringer
    aliases: [holdout pistol, sleeve gun]
    damage: 3
    ammo: 2
    tags: [easy to hide, short range]
    text: Two barrels, for use across a card table.

  - name: Pocket Automatic
    aliases: [automatic pistol, semi-automatic]
    damage: 2
    ammo: 8
    tags: [easy to hide]
    text: A light, flat pistol that does not spoil a coat.

  - name: Hunting Rifle
    aliases: [rifle, bolt-action, carbine]
    damage: 4
    ammo: 5
    tags: [long range, two-handed]
    text: Best used from the far side of a field.

  - name: Shotgun
    aliases: [double-barreled, scattergun, twelve gauge]
    damage: 5
    ammo: 2
    tags: [short range, two-handed]
    text: Every farmhouse has one over the door.

  - name: Tommy Gun
    aliases: [Thompson, submachine gun, machine gun]
    damage: 4
    ammo: 10
    tags: [two-handed, alarming]
    text: Each Ammo is a burst.

  - name: Crossbow
    aliases: [bow, speargun]
    damage: 3
    ammo: 1
    tags: [quiet, two-handed]
    text: Taken down from the wall of somebody's study.

  - name: Flare Pistol
    aliases: [flare gun, signal pistol, Very pistol]
    damage: 2
    ammo: 1
    tags: [burns]
    text: It lights up whatever it hits, which you may regret.

  - name: Dynamite
    aliases: [explosives, bomb, TNT, grenade]
    damage: 5
    ammo: 1
    tags: [demolishes, blast, alarming]
    text: One stick, lit and thrown. Spare Ammo is more sticks.
