rulings:
  - id: shoot-hard-choice
    name: A chance to hit
    problem: A 7–9 on Shoot gives only a chance to hit, and nothing says what settles it.
    text: The Actor chooses. Hit and pay one price, or miss and pay only the usual Ammo.
    reason: A hard choice is what a 7–9 is for, and it needs no second roll.
