about:
  name: Achtung! Cthulhu
  tagline: Fast pulp adventure against the Mythos, behind the lines of the Second World War.
  credit: >-
    Achtung! Cthulhu is © 2024 Modiphius Entertainment Ltd: created by Chris Birch, system by
    Nathan Dowdell, led by John Houlihan, Basic Rules by Scott Carter.
  original: The Basic Rules and the Player's Guide are published by Modiphius Entertainment.
  rights: >-
    Modiphius reserves all rights. Achtung! Cthulhu, Modiphius and 2d20 are its trade marks. This
    guide covers the Basic Rules; the full rules for making a character are in the Player's Guide.
