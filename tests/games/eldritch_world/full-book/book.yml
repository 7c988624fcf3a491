# Every kind of entry that the owner of a printed book types. All of it is invented.
professions:
  - name: Eel Catcher
    tagline: Knows every drain in the fen.
    details: { Income: Meagre }
    picture: reeds.webp
    drives: [{ name: The Drowned Brother, text: The fen took him. }]
    gives:
      - name: Read the Water
        trigger: When you study still water.
        roll: Wits
        10+: You know what lies under it.
        7-9: You know, and so does it.
        details: { Page: 12 }
    moves:
      - { name: Set a Trap, text: You always have one laid. }
      - { name: Walk the Mire, type: advanced, requires: Read the Water, text: You never sink. }

monsters:
  - name: Fen Pike
    threat: 4
    terror: 2
    details: { Habitat: Dykes }
    moves: [{ name: Bite, roll: Strength, 10+: You pull free., 7-9: You lose a boot. }]
  - name: Lantern Man
    secret: true
    threat: 6
    terror: 7
    moves: { name: Bite, text: It is colder than the water. }
