moves:
  - name: Take a Risk
    aliases:
      [defy danger, act under fire, sneak, hide, dodge, climb, jump, pick a lock, skill check]
    trigger: When you try something dangerous or delicate, and no other Move fits.
    text: >-
      Agility covers speed, stealth and steady hands. Roll Strength instead for force, Wits for
      quick thinking, or Will for sheer nerve.
    roll: Agility
    any_skill: yes
    bands:
      10+: You do it.
      7-9:
        text: You do it, at a price. Pick one that could happen here.
        picks:
          - { text: "It hurts. Take {take} damage.", take: 2 }
          - You are noticed, or leave a trail that will be.
          - Something that you carry is lost or broken.
          - You are cut off from the others.
      6-: The danger catches up with you. The Keeper says how.
