professions:
  - name: Detective
    aliases: [private eye, private investigator, gumshoe, sleuth]
    tagline: Leans on people until the truth comes out, and carries a gun for when it does.
    text: >-
      People pay you to find things out, and you have never learned to stop when the money does.
      You can make a witness talk, patch up a friend and put a bullet where it is needed. Until
      now, that has been enough.
    drives: [Adventure, Bad Luck]
    bonds:
      - I have my suspicions about ___, and I am watching.
      - When I need to get hold of something, I rely on ___.
      - ___ has buried secrets, and I mean to dig them up.
      - I am holding something that ___ would pay to keep hidden.
      - I see straight through ___, and I don't care for the view.
    gear: [Revolver, $50]
    gear_choices:
      - { name: "{spares} spare rounds", spares: 6 }
      - An old tome, taken as a fee
      - A matchbook with a woman's number on it
      - { name: "First aid kit ({supplies} uses)", supplies: 2 }

drives:
  - name: Adventure
    aliases: [thrill seeker]
    text: You are in it for the thrill, and nothing else has ever come close.
    experience: Earn Experience by being daring and cheating death.

  - name: Bad Luck
    aliases: [unlucky]
    text: You were broke, and you took work from the wrong people.
    experience: Earn Experience by landing in tight corners and getting out again.

weapons:
  - name: Revolver
    aliases: [pistol, handgun, gun]
    damage: 3
    ammo: 6
    text: The Detective's sidearm.

moves:
  - name: Interrogate
    profession: Detective
    aliases: [intimidate, threaten, coerce]
    rulings: [distinct-picks]
    trigger: When you question a Keeper character with force or threats.
    roll: Will
    bands:
      10+: { text: "Pick {pick} of these.", pick: 3 }
      7-9: { text: "Pick {pick} of them.", pick: 1 }
      6-: The Keeper decides what happens.
    picks:
      - They hand over an item you want.
      - They say whatever they think will make you stop.
      - They give up names.
      - They won't fall silent or go to ground afterwards.
      - They won't take revenge.

  - name: First Aid
    profession: Detective
    aliases: [heal, bandage, treat wounds, medicine]
    rulings: [first-aid-price, infection]
    trigger: When you treat an ally's wounds. You can never treat your own.
    text: Each roll spends {supplies} use of medical supplies.
    roll: Wits
    treats: ally
    on_use: { supplies: 1 }
    bands:
      10+: { text: "They regain {heal} Health.", heal: 5, cure: yes }
      7-9:
        text: They regain {heal_later} Health when the next Scene opens. Pick one.
        heal_later: 2
        picks:
          - { text: "You waste {supplies} more use of supplies.", supplies: 1 }
          - text: >-
              The wound is [[Infection|infected]]: −{{ rules.harm.infection_penalty }} Strength
              until it heals.
            infect: yes
          - It takes so long that you draw attention.
      6-: { text: "Your patient takes {hurt} damage.", hurt: 1 }

  - name: Crack Shot
    type: advanced
    profession: Detective
    aliases: [marksman, sharpshooter]
    rulings: [re-rolls]
    text: >-
      Once per Conflict you may re-roll a [[Shoot]]. You never hit the wrong target, though you can
      still miss.
    limit: once per Conflict
    rerolls: Shoot
    modifies: { moves: Shoot, drops_pick: wrong-target }

  - name: Brawler
    type: advanced
    profession: Detective
    aliases: [fists, boxer]
    text: Your fists count as a weapon with damage {unarmed_damage}.
    modifies: { moves: Fight, unarmed_damage: 1 }

  - name: It's Just a Scratch
    type: advanced
    profession: Detective
    aliases: [ignore damage, shrug off, soak]
    text: >-
      Once per Conflict you may ignore the damage from one attack. When you do, the Keeper gains
      {dread} Dread.
    limit: once per Conflict
    on_use: { ignore_damage: yes, dread: 1 }

  - name: Improved First Aid
    type: advanced
    profession: Detective
    aliases: [better healing]
    rulings: [improved-first-aid]
    text: >-
      Add your Wits, unless it is negative, to the Health that your [[First Aid]] heals. On a 6-
      your patient takes no damage, though the Keeper may do something else.
    requires: First Aid
    modifies: { moves: First Aid, healing_skill: Wits, never_hurts: yes }

  - name: Open Book
    type: advanced
    profession: Detective
    aliases: [read a person]
    rulings: [re-rolls]
    text: >-
      Once per Scene you may re-roll [[Negotiate]] or [[Interrogate]] against someone with whom you
      have a Bond.
    limit: once per Scene
    rerolls: [Negotiate, Interrogate]
