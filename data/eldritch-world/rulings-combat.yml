rulings:
  - id: damage-floor
    name: Damage below nothing
    aliases: [negative damage]
    problem: An unarmed Investigator with a negative Strength would deal negative damage.
    text: Damage is never below {{ rules.harm.min_damage }}.
    reason: A feeble punch should not heal anybody.

  - id: trading-blows
    name: Trading blows
    problem: On a 7–9 to Fight you deal damage and take it. Does a foe that you kill still hit back?
    text: Yes. You take its Threat even if your blow defeats it.
    reason: The result is one exchange, and not one blow after another.

  - id: shoot-hard-choice
    name: A chance to hit
    problem: A 7–9 on Shoot gives only a chance to hit, and nothing says what settles it.
    text: The Actor chooses. Hit and pay one price, or miss and pay only the usual Ammo.
    reason: A hard choice is what a 7–9 is for, and it needs no second roll.

  - id: last-round
    name: The last round
    aliases: [out of ammo, empty gun]
    problem: >-
      One price of a 7–9 is more Ammo, which an empty gun cannot pay. Nor does the game explain its
      two Ammo figures, or reloading.
    text: >-
      You need Ammo to Shoot, and cannot pick a price that you cannot pay. The figures are what is
      loaded and what the weapon holds. Spares are counted apart, and reloading takes a beat.
    reason: Otherwise the last round in a gun would be the safest one to fire.

  - id: close-quarters
    name: Getting clear
    aliases: [break away]
    problem: When an enemy closes in, the only way to get clear is to Flee, which ends the Scene.
    text: You may use Flee just to break away, and stay in the Scene.
    reason: Backing off far enough to fire should not mean abandoning your friends.

  - id: fleeing-alone
    name: Fleeing alone
    aliases: [split the party, come back after fleeing]
    problem: >-
      A 7–9 on Keep It Together makes you Flee, and Fleeing changes the Scene, even if your friends
      stood firm. There may also be no enemy whose Threat you could take.
    text: >-
      Only you leave, and the Scene ends when nobody is left in it. Once the others have each acted
      you may come back, with no second Keep It Together in that encounter. With no enemy, the
      damage from Flee is {{ rules.harm.default_damage }}.
    reason: >-
      One Investigator's panic should not cancel another's courage, or cost its Actor the rest of
      the Scene.

  - id: frozen
    name: How long you freeze
    aliases: [frozen, paralysed, paralyzed]
    problem: A 6- on Keep It Together freezes you, and never says for how long.
    text: You lose your next chance to act.
    reason: That is long enough to hurt, and short enough to keep you in the game.

  - id: first-aid-price
    name: The price of First Aid
    problem: >-
      The 7–9 result does not say how many prices to pick, or who picks. The Move and the kit are
      also separate choices for a new Detective.
    text: >-
      The healer picks one price, which must be one that can be paid. You need both the Move and
      supplies, so check for both when you make an Investigator.
    reason: The other lists of prices ask for one, and the Move plainly spends supplies.

  - id: infection
    name: How an infection ends
    problem: An infection lasts until it is healed, but nothing says what heals it.
    text: >-
      It ends at full Health, or with a 10+ on First Aid. It lowers rolls and damage, but not
      maximum Health, and a second infection adds nothing.
    reason: Both of the game's ways of healing then work, and no maximum changes in mid-Scene.

  - id: improved-first-aid
    name: What Improved First Aid adds to
    problem: The Move adds Wits to the Health healed, but does not say on which results.
    text: Add your Wits, if it is positive, to the Health healed on both a 10+ and a 7–9.
    reason: Both results heal, and the Move singles out neither.
