tables:
  - name: Weaknesses
    aliases: [Achilles heel, bane, vulnerability, how to end the horror]
    text: A Clue to what the monster cannot bear, and how the Investigators can use it.
    die: d66
    rows:
      - roll: 11-12
        name: A christening mug from a robbed grave, left on a doorstep and polished with care
        text: It was a person once. Called by the name on the mug, it stops to remember.
        suits: Ghoul
      - roll: 13-14
        name: The one grave that was opened and left untouched, which reeks of embalming fluid
        text: Formalin blinds and sickens it. Any undertaker has gallons.
        suits: Ghoul
      - roll: 15-16
        name: A press photographer's ruined plate, and his note that the flash made it drop him
        text: It is made of the dark. Burning magnesium leaves holes in it.
        suits: Night-Gaunt
      - roll: 21-22
        name: A sleeper's nightshirt, clawed everywhere but the pocket that held an alarm clock
        text: It finds its way by silence. In a steady din it blunders into walls.
        suits: Night-Gaunt
      - roll: 23-24
        name: A tunnel wall scoured smooth, except round a slate that bears five groups of dots
        text: Its makers drove it with that sign. Shown it, it cringes and waits for orders.
        suits: Shoggoth
      - roll: 25-26
        name: >-
          A severed piece of it, still crawling, that set hard where a sack of quicklime had burst
        text: Quicklime dries it to a crust, which can be broken.
        suits: Shoggoth
      - roll: 31-32
        name: >-
          A gold tablet that records the first bargain, and a term that its people have not kept
        text: Read the term aloud and it must stop to answer, as its law requires.
        suits: Deep One
      - roll: 33-34
        name: A trail of scales that goes a hundred yards out of its way to avoid a smokehouse
        text: Hot smoke dries its gills. Keep it from the water, and it weakens by the minute.
        suits: Deep One
      - roll: 35-36
        name: >-
          A wife's diary, which notes that her husband stands quite still whenever he is asked a
          riddle
        text: >-
          It cannot think of anything new. Puzzle it, and it forgets to hold its host together.
        suits: Lodger
      - roll: 41-42
        name: A prescription for ipecac, and a doctor's sketch of what came halfway up
        text: An emetic forces it out of its host, and in the open it is soft.
        suits: Lodger
      - roll: 43-44
        name: A scrap of spongy wing that melted away in a minute under a sunlamp
        text: Strong light dissolves it. An arc lamp or a row of headlamps will do.
        suits: Mi-Go
      - roll: 45-46
        name: >-
          A complaint from a wireless amateur that whenever he transmits, something on the hill
          screams
        text: A spark transmitter drowns its thoughts. So does a car's coil, wired to a fence.
        suits: Mi-Go
      - roll: 51-52
        name: >-
          A lightship's log, which says that the singing broke off each time that the bell was
          struck
        text: A bell rung off the beat shakes it apart into its separate dead.
        suits: Drowned Choir
      - roll: 53-54
        name: A hymn book from a wreck, with the last verse of one hymn never reached
        text: It went down before the Amen. Sing it to the end, and the voices begin to leave.
        suits: Drowned Choir
      - roll: 55-56
        name: A line of sunken earth that circles a pile driver, round and round, all night
        text: It hunts by footfall. A steady thumping draws it up, soft side first.
        suits: Sexton
      - roll: 61-62
        name: >-
          A coffin that was pushed back up out of the ground, because the service had been cut short
        text: It is a stickler. While the burial service is being read, it lies still and waits.
        suits: Sexton
      - roll: 63-64
        name: A field of grey dust with one green square, where a sheet of roofing lead had lain
        text: It cannot pass through lead. Penned in, it thickens until it can be struck.
        suits: Colour out of Space
      - roll: 65-66
        name: A lump of fused sand from a lightning strike, with a dead smear of the hue inside
        text: A strong current pins it into matter. Run a cable to the water where it rests.
        suits: Colour out of Space
