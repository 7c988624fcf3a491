tables:
  - name: Lairs
    aliases: [den, nest, showdown, where the finale happens]
    text: Where the trail ends, and something there that either side can use in a fight.
    die: d66
    rows:
      - roll: 11-12
        name: A sea cave under the customs house, hung with the ropes of lost ships
        text: The tide is coming in, and will fill it to the roof.
        suits: [Deep One, Drowned Choir, Shoggoth]
        details: { short: the cave under the customs house }
      - roll: 13-14
        name: The old dry dock, where a hull has stood unfinished since the war
        text: Only a few rotten props hold the hull upright.
        suits: [Deep One, Drowned Choir, Shoggoth]
        details: { short: the old dry dock }
      - roll: 15-16
        name: The town cistern, a brick cathedral with a black floor that ripples
        text: One wheel opens the sluices, and it has rusted.
        suits: [Deep One, Drowned Choir, Shoggoth, Colour out of Space]
        details: { short: the town cistern }
      - roll: 21-22
        name: A wrecked ferry on the mudflats, with every seat taken
        text: The deck gives way under anyone who runs.
        suits: [Deep One, Drowned Choir]
        details: { short: the wrecked ferry }
      - roll: 23-24
        name: The paupers' burial ground, where the markers have been set in a ring
        text: The ground is hollow, and a heavy tread breaks through.
        suits: [Ghoul, Sexton]
        details: { short: the paupers' burial ground }
      - roll: 25-26
        name: A crypt beneath the burned church, swept clean and laid for a meal
        text: One charred pillar is holding up the nave.
        suits: [Ghoul, Sexton, Night-Gaunt]
        details: { short: the burned church }
      - roll: 31-32
        name: An abandoned subway platform, with posters in no known alphabet
        text: The third rail is live, and something is due.
        suits: [Ghoul, Shoggoth]
        details: { short: the abandoned platform }
      - roll: 33-34
        name: The clay pit at the brickworks, dug overnight into neat rows of holes
        text: The kiln is still alight, and the sides are sliding.
        suits: [Sexton, Ghoul, Colour out of Space]
        details: { short: the brickworks }
      - roll: 35-36
        name: A worked-out silver mine, whose lowest gallery is new
        text: The air is bad, and a case of old dynamite is sweating.
        suits: [Mi-Go, Shoggoth]
        details: { short: the silver mine }
      - roll: 41-42
        name: A ring of stones on the ridge, where the snow never settles
        text: There is a long drop on three sides.
        suits: [Mi-Go, Night-Gaunt, Sexton]
        details: { short: the ring of stones }
      - roll: 43-44
        name: The top of the cathedral's unfinished tower
        text: The scaffold sways, and there is one ladder.
        suits: Night-Gaunt
        details: { short: the unfinished tower }
      - roll: 45-46
        name: An airship shed, with the roof rolled back to the stars
        text: The gas cylinders were never taken away.
        suits: [Night-Gaunt, Mi-Go]
        details: { short: the airship shed }
      - roll: 51-52
        name: A farm where the crops stand grey and perfect around the well
        text: Whatever is leaned on crumbles, including the floors.
        suits: [Colour out of Space, Sexton]
        details: { short: the grey farm }
      - roll: 53-54
        name: The new power station, whose dynamos turn with the steam shut off
        text: Anything made of iron is dragged towards them.
        suits: [Colour out of Space, Mi-Go]
        details: { short: the power station }
      - roll: 55-56
        name: A private clinic, where every patient sits up at the same moment
        text: The patients are innocent, and in the way.
        suits: [Lodger, Mi-Go]
        details: { short: the private clinic }
      - roll: 61-62
        name: A respectable house on Alder Street, in the middle of a birthday party
        text: None of the guests has noticed anything, and they will take its side.
        suits: Lodger
        details: { short: the house on Alder Street }
      - roll: 63-64
        name: The country club's ballroom, closed for repairs and full of empty clothes
        text: The chandelier is down to its last bolt.
        suits: [Lodger, Night-Gaunt]
        details: { short: the country club }
      - roll: 65-66
        name: A tannery's cellar, where whole skins hang in order of size
        text: The vats of lime have no rails.
        suits: [Lodger, Ghoul, Shoggoth]
        details: { short: the tannery }
