weapons:
  - name: Fists and Boots
    aliases: [punch, kick, unarmed, unarmed strike, brawl, bare hands]
    stress: 2
    hands: 0
    text: Every agent has these, even with both hands tied. They cannot be dropped or taken away.

  - name: Cosh
    aliases: [blackjack, sap, club, truncheon, spanner, wrench]
    stress: 3
    effects: Stun
    text: A pocketful of lead shot. Anyone that it defeats is knocked out, and never dying.

  - name: Fighting Knife
    aliases: [dagger, blade, bayonet, commando knife]
    stress: 3
    effects: Piercing 1
    text: It is silent, it fits in a boot, and it finds the gaps in armour.

  - name: Fire Axe
    aliases: [ax, axe, spade, shovel, sword, two-handed weapon]
    stress: 4
    effects: Vicious
    hands: 2
    text: As good on a door as on a tentacle, and impossible to hide. A sharpened spade does as well.

  - name: Service Revolver
    aliases: [pistol, handgun, sidearm, gun]
    stress: 4
    range: close
    salvo: Vicious
    text: Loud, dependable and small enough for a coat pocket.

  - name: Silenced Pistol
    aliases: [suppressed pistol, silencer, quiet gun, handgun]
    stress: 3
    range: close
    effects: Piercing 1
    salvo: Vicious
    text: Nobody outside your zone and the target's hears the shot.

  - name: Submachine Gun
    aliases: [smg, sten, tommy gun, machine pistol]
    stress: 5
    range: close
    salvo: [Area, Stun]
    hands: 2
    text: It clears a room and wakes the district. In pieces, it fits in a shopping basket.

  - name: Service Rifle
    aliases: [bolt-action rifle, carbine, infantry rifle]
    stress: 4
    range: medium
    effects: Piercing 1
    salvo: Vicious
    hands: 2
    text: Every army has one, so a captured rifle is never hard to feed.

  - name: Marksman's Rifle
    aliases: [sniper rifle, scoped rifle, hunting rifle]
    stress: 5
    range: long
    effects: Piercing 1
    salvo: Intense
    hands: 2
    text: Deadly from a church tower, and a nuisance on the stairs.

  - name: Light Machine Gun
    aliases: [lmg, bren, machinegun, heavy weapon]
    stress: 6
    range: medium
    salvo: Area
    hands: 2
    text: >-
      You must [[action/prepare|Prepare]] before you first fire it, and again whenever you have
      moved. While you carry it, Athletics and Stealth tests are 1 harder.

  - name: Hand Grenades
    aliases: [grenade, bomb, explosive, dynamite]
    stress: 5
    range: medium
    effects: Area
    ammo: 1
    text: >-
      If the blast has more targets to claim than there are foes in the zone, it takes your friends
      there too.

  - name: Warding Stone
    aliases: [talisman, amulet, holy symbol, mental weapon, mental attack]
    type: mental
    stress: 5
    effects: [Stun, Piercing 1]
    text: >-
      Hold it up and speak the words cut into it. It harms only casters and unnatural creatures
      within Medium range.
