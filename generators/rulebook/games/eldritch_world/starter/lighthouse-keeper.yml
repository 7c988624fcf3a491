# An id is optional. These keep this pack apart from others that began the same way.
# When you copy an item, or make it your own, delete its id to get one made from its name.
professions:
  - name: Lighthouse Keeper
    id: my-pack-lighthouse-keeper
    tagline: Sees it coming from a long way off.
    text: Nine years on the rock taught you patience, and which lights at sea are not ships.
    drives: [Bad Luck, The Long Watch]
    bonds:
      - I once pulled ___ out of the sea.
      - I have not told ___ what I wrote in the log.
    gear: [Storm lantern, Boat hook, $20]
    gear_choices: [A brass telescope, The last keeper's log]

drives:
  - name: The Long Watch
    id: my-pack-the-long-watch
    text: Something is out there, and you are the only one looking.
    experience: Earn Experience by giving a warning that nobody wants to hear.

weapons:
  - name: Boat hook
    id: my-pack-boat-hook
    damage: 1
    tags: [long reach]

moves:
  - name: Keep Watch
    id: my-pack-keep-watch
    profession: Lighthouse Keeper
    trigger: When you stay awake while the others rest.
    roll: Wits
    bands:
      10+: You see what is coming in time to wake everyone.
      7-9:
        text: You see it late. Pick one.
        picks:
          - You raise the alarm, and it hears you too.
          - { text: You get a clear look and lose 1 Sanity., lose_sanity: 1 }
      6-: It is already inside.

  - name: Used to the Dark
    id: my-pack-used-to-the-dark
    type: advanced
    profession: Lighthouse Keeper
    text: Add 1 when you [[Keep It Together]] alone at night.
    modifies: { moves: Keep It Together, when: alone at night, bonus: 1 }

monsters:
  - name: Wrack Walker
    id: my-pack-wrack-walker
    threat: 6
    terror: 5
    # Any item takes fields of your own, and a PNG, JPEG or WebP file from this folder.
    details: { Habitat: The tide line }
    # picture: { src: walker.png, alt: "A heap of weed, standing up" }
    moves:
      # With no 6-, the Keeper acts.
      - name: Tangle
        trigger: When it wraps itself round your legs.
        roll: Strength
        bands:
          10+: You tear free.
          7-9: You tear free, and leave something behind.
