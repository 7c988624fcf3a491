moves:
  - name: Take a Risk
    aliases:
      [defy danger, act under fire, sneak, hide, dodge, climb, jump, pick a lock, skill check]
    trigger: When you try something dangerous or delicate, and no other Move fits.
    text: >-
      Roll Agility for speed or stealth. Use Strength instead for force or stamina, Wits for quick
      thinking, or Will for sheer nerve.
    roll: Agility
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
    modifies:
      - { moves: Take a Risk, when: by force or stamina, skill: Strength }
      - { moves: Take a Risk, when: by quick thinking, skill: Wits }
      - { moves: Take a Risk, when: by sheer nerve, skill: Will }
