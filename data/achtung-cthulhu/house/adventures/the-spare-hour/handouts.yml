part_of: The Spare Hour
handouts:
  - name: Operation order
    kind: order
    heading: Section M
    date: 31st October, 1942
    to: Party SUNDIAL
    headline: Montbrey (Doubs), eight miles from the Swiss frontier
    text: >-
      1. You will drop tonight to a reception by FAIVRE, a farmer.

      2. You will find our operator PIPIT (Miss M. Teague, 24, fair, athletic), silent since
      Thursday. Ask "Have you the time?" She will answer "None to spare."

      3. You will prevent the test mentioned in her signal.

      4. If the enemy can make men stand still, we have an urgent use for the means. Thirty thousand
      lives may be concerned within the week. You will bring it back INTACT.

      5. An aircraft will collect you from the same field on Monday at 0300 local time. Note that
      clocks go back that night: we mean the second 0300.

      6. Local consequences are not your concern.
    signed: Duty Officer, for the Director
    stamp: Most Secret
    notes: Hand it over before play. The use is the landing in North Africa on 8 November.
  - name: Pipit's last signal
    kind: telegram
    heading: Home Station. Decode.
    date: 29 Oct 42, 0051 GMT
    to: Section M
    text: >-
      Whole town stops 0200 to 0300 nightly repeat stops. Cause at Droz clock works. Big test
      Monday. Send party. On no account set watches by EEEEEEE who is that EEEEEEE London is that
      you EEEEEEE
    signed: Pipit
    scrawl: E is a single dot. The sevens are not her sending. Each was louder than the last.
    stamp: Incomplete
    notes: Hand it over before play. It was 2.51 in Montbrey, so she had nine minutes to survive.
  - name: The Courrier
    kind: cutting
    heading: Le Courrier du Haut-Doubs
    date: Saturday 31 October 1942
    headline: An Extra Hour in Bed
    text: >-
      By order of the occupying authorities, three o'clock on Monday morning will become two
      o'clock. This year, for greater exactness, every railway clock in Europe will take its signal
      from our own Droz Works. What an honour for Montbrey!

      DEATHS. Paul Jeannerot, postman, 31, on Monday, of old age. Berthe Bôle, laundress, 44, on
      Wednesday, of old age. André Cuenot, gear-cutter, 27, early today, of old age. The families
      are asked not to open the coffins.

      IN MEMORY of Émile Droz, master clockmaker, taken 9 June. His widow will be at the grave
      tomorrow after Mass, as she is every Sunday, should any friend from away wish to call.
    notes: The deaths match the stock book. The last line is Madame Droz asking for London.
  - name: Droz's letter
    kind: letter
    heading: At the Works
    date: 8 June 1942
    to: My Célestine,
    text: >-
      I told myself it was only an hour, and that they were all asleep.

      You remember the beam in your father's barn, that ticked, and how sound it looked. I opened
      the case last night. We have stored too much in one place, and something has hatched.

      Do not let anyone try dynamite. It must be done as you would do a lady's watch. Hold the
      balance. Lift the click. Draw the arbor. The spring will come out whole, and will run down
      once, into whoever it is given to: one person or a multitude.

      I am going to tell the Doctor that it must stop. He is a reasonable man.

      The blue cup is not lost. I broke it in April.
    signed: Your Émile
    notes: Lenz put him out that night.
  - name: Lenz's order
    kind: order
    heading: Nachtwölfe, Office 114
    date: 30 October 1942
    to: Garrison commander; railway telegraph post
    headline: Extension of the requisition
    text: >-
      1. On 2 November at 0300 the master clock will be connected to the railway time circuit.
      Expected yield: 200 million hours nightly.

      2. Personnel are again forbidden to set watches by any local clock. Seals will be inspected on
      Mondays.

      3. Knocking on the line is a normal property of copper.

      4. Should the Works be damaged, a column will be sent from Pontarlier. Failing the arrest of a
      culprit, fifty inhabitants will be shot. The list is attached, and has been chosen so as not
      to affect production.
    signed: Dr O. Lenz
    stamp: Secret
    scrawl: They heard it at Besançon on Friday. At Dijon last night.
    notes: The note is by Hennes. The seals will not be inspected until too late.
  - name: The stock book
    kind: ledger
    heading: Requisition 114. Hours received and spoiled.
    columns: [Night, Received, Spoiled, Put out]
    rows:
      - [26 Oct., "1,790", "0", Jeannerot]
      - [27 Oct., "1,789", "1,400", nobody]
      - [28 Oct., "1,789", "0", Bôle]
      - [29 Oct., "1,788", "0", "nobody (?)"]
      - [30 Oct., "1,788", "1,650", nobody]
      - [31 Oct., "1,788", "0", Cuenot]
      - [1 Nov., "1,787", "0", Faivre jun.]
      - [2 Nov., "", "", Vuillet]
      - [In store, "385,700", "", "= 44 years"]
    scrawl: Appetite rising. After the extension, allow one per station per night. O.L.
    notes: On the 29th it fed on Pipit. The entry for 1 November was made in advance.
maps:
  - name: The Square
    text: The middle of Montbrey.
    zones:
      - name: Church steps
        at: [0, 0]
        kind: ground
        cover: 1
        text: The road from the pasture comes in here.
        joins: [Fountain, { to: Dairy, kind: door }]
      - name: Fountain
        at: [1, 0]
        size: [1, 2]
        kind: ground
        text: Open cobbles, a stone basin and an iron pipe.
        notes: Rémi is left here.
        joins: [Arcade, Works road]
      - name: Arcade
        at: [2, 0]
        cover: 1
        text: Pillars, the bakery and the lock-up.
        notes: The soldiers wait here.
      - name: Dairy
        at: [0, 1]
        cover: 2
        text: Stone walls, with a loft above.
        notes: Pipit is at the loft window.
      - name: Works road
        at: [1, 2]
        kind: ground
        text: Downhill to the factory and the railway.
        notes: The Deathwatch comes this way.
  - name: The Droz Works
    text: From the fire-insurance plan of 1931.
    zones:
      - name: Gallery
        at: [0, 0]
        cover: 1
        text: An iron walkway, ten feet up.
        notes: Lenz, the guards and the telegraph key.
        joins: [The movement, { to: Hall floor, kind: stairs }]
      - name: The movement
        at: [1, 0]
        cover: 1
        text: The bed of the master clock.
        notes: Four bolt holes, except in the Hour. The spring is freed from here.
        joins: Hall floor
      - name: Hall floor
        at: [0, 1]
        size: [2, 1]
        text: Bare boards, three storeys high.
        joins: { to: Counting house, kind: door }
      - name: Counting house
        at: [1, 2]
        cover: 1
        text: Desks, a safe and a cupboard.
        joins: { to: Yard, kind: door }
      - name: Millrace
        at: [2, 2]
        size: [1, 2]
        kind: water
        secret: yes
        text: Waist deep, and very cold.
        joins: [{ to: Counting house, kind: ladder, label: hatch }, { to: Gate, kind: water }]
      - name: Yard
        at: [0, 2]
        size: [1, 2]
        kind: ground
        cover: 1
        text: Packing cases, and the boiler house.
        joins: Gate
      - name: Gate
        at: [1, 3]
        kind: ground
        cover: 1
        text: A barrier, on the road from the square.
