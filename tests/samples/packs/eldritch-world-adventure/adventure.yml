adventures:
  - name: The Second Lamp
    id: frozen-the-second-lamp
    text: Two lights burn on Gannet Rock, and the service pays for only one.
    warnings: [Drowning, The restless dead]
    players: 2-5
    running_time: About an hour
    truth: >-
      Abel Crane lights a second lamp to guide his drowned son home. What climbs the steps each
      night is a ghoul in the boy's oilskin, and it has started to bring its family.
    thwarting: The second lamp is out for good by dawn.
    people:
      - name: Abel Crane
        text: The lighthouse keeper.
        manner: Whispers, as if someone were asleep upstairs.
        want: One more supper with his son.
        knows: [The visitor will not come near the great lamp.]
    scenes:
      - name: The Landing
        summary: The relief boat finds nobody waiting.
        time: Dusk
        place: The jetty on Gannet Rock
        read_aloud: The boatman will not tie up. He hands you a telegram and pushes off.
        problem: The tide is covering the jetty. What do you do?
        teaches: Anyone who looks about with care triggers [[Search the Scene]].
        rolls:
          - name: Look over the jetty
            move: Search the Scene
            miss: A wave takes something that they were carrying.
        clues:
          - name: The telegram
            text: Crane is burning twice his ration of oil.
            given: yes
            handout: Telegram from the depot
            leads_to: The Kitchen
          - name: Wet prints
            text: Bare, long-toed feet go from the sea to the oil store.
            roll: Look over the jetty
            leads_to: The Oil Store
      - name: The Kitchen
        summary: Crane has laid the table for six.
        time: Evening
        place: The keeper's cottage
        read_aloud: Six plates are laid, and the meat on five of them is raw.
        problem: Crane asks you to leave before his guests come. What do you tell him?
        people: Abel Crane
        shocks:
          - text: The meat has a tattoo.
        misses: [Crane bolts them in.]
        clues:
          - name: It hates the light
            text: The guests wait in the oil store until the great lamp is shuttered.
            found: Crane tells anyone who asks kindly after his son.
            leads_to: The Oil Store
      - name: The Oil Store
        summary: The guests arrive.
        finale: yes
        time: Midnight
        place: Under the tower
        map: Gannet Rock
        read_aloud: Something in a boy's oilskin is warming its hands at the second lamp.
        problem: It turns round. What do you do?
        fight:
          foes:
            - { foe: Ghoul, count: { 2: 1, 4: 2 }, zone: Oil store }
          shrugs: 2
          advantages:
            - name: Turn the great lamp on it
              text: In the beam it is only flesh.
              clues: It hates the light
              pierces: yes
        spends:
          - { name: The oil spills, cost: 1, text: "[[Impose a Penalty]] on anyone who runs." }
    handouts:
      - name: Telegram from the depot
        kind: telegram
        date: 3 November 1926
        to: Relief party, Gannet Rock
        text: Crane drawing double oil since August. Find out why.
        signed: Depot
    maps:
      - name: Gannet Rock
        zones:
          - { name: Jetty, at: [0, 1], kind: ground, joins: { to: Cottage, kind: path } }
          - { name: Cottage, at: [1, 1], joins: { to: Oil store, kind: door } }
          - { name: Oil store, at: [2, 1], joins: { to: Lamp room, kind: stairs } }
          - { name: Lamp room, at: [2, 0] }
          - { name: Sea cave, at: [2, 2], kind: cave, secret: yes, joins: Oil store }
    endings:
      - name: One light
        when: They put out the second lamp.
        text: Crane clears five plates, and washes each of them twice.
      - name: Two lights
        when: They run.
        text: From the boat you count two lights on the rock. Then three.
