part_of: Share and Share Alike
handouts:
  - name: Rennie's letter
    kind: letter
    heading: 9 Granite St., Stannard Cove
    date: Monday, October 11th, 1926
    to: Dear Sir or Madam,
    text: >-
      I am told you look into things and do not laugh.

      I have cut granite forty-eight years and never had so much as a cough. Ask anybody here if
      that is natural. Twelve of us took something out of Number Four pit in 'ninety-six that was
      not ours. We are four now, and it does not get less for there being fewer.

      Rautio has a plan for Thursday night and Comolli has another. I think both are wicked but am
      too tired to say which is worse.

      Come by the 3.50 train that day. I enclose forty dollars. Excuse the hand, I write walking.
    signed: Yours truly, Alec Rennie
    scrawl: If you find me asleep, wake me. Do not stand underneath.
    notes: Hand it over before play. Another of the four died the day after he wrote it.
  - name: Pool's ledger
    kind: ledger
    heading: No. 4 Gang. Pounds over natural weight. Private.
    columns: [Date, Men living, Each man, In all]
    rows:
      - [June 1896, "12", "10", "120"]
      - [June 1906, "12", "20", "240"]
      - [June 1916, "10", "48", "480"]
      - [June 1926, "6", "160", "960"]
      - [Sept. 9, "5", "192", "960"]
      - [Sept. 20, "5", "160", "800"]
      - [Oct. 2, "4", "192", "768"]
      - [Oct. 12, "3", "240", "720"]
    scrawl: Scale tested and found true. It never lost an ounce before. Where is the rest?
    notes: >-
      Divide 960 by each of the last three shares, and there is always one bearer more than he has
      counted.
  - name: The Advertiser
    kind: cutting
    heading: Stannard Cove Advertiser
    date: Thursday, October 14, 1926
    headline: Number Four Dry After Twenty Years
    text: >-
      The pumps were stopped Monday at the old pit on Dam Hill (so called, though nobody recalls a
      dam there). The company will blast the north wall Friday at seven.

      Sightseers should go at once if they wish to view the "Cradle," a polished hollow the size of
      a dory, which the men declare is warm. Later working has left it thirty feet above the floor,
      but the old derrick reaches it nicely.

      It was uncovered June 9, 1896, the day of our earthquake, when the hill rose four feet and
      every chimney in town came down. Older readers will remember that the shock ceased all at
      once, "as if somebody had hushed it." The child heard crying by so many was never traced.
    notes: >-
      A dam is also a mother. Comolli reads little English, and got no further than the headline.
  - name: The telegram from Rutland
    kind: telegram
    heading: Rutland, Mass.
    date: Sept 18 1926, 4.12 PM
    to: Toivo Rautio, Stannard Cove
    text: >-
      Daughter Aili sinking. Both lungs. Ten days at most. Come Sunday if you wish her to die at
      home. Bring blankets.
    signed: Supt., State Sanatorium
    notes: >-
      Sunday was the 19th. Pool's figures go wrong the next morning, with nine of her ten days
      unspent.
  - name: The Burial Club notice
    kind: order
    heading: Stannard Cove Quarrymen's Burial Club
    date: October 12, 1926
    to: All 320 members and dependents
    headline: Special meeting, Finn Hall, Thursday, 9 P.M.
    text: >-
      1. The President has found a remedy for the dust. It is not a patent medicine and costs no
      money.

      2. Each person will place a hand on the shoulder of the next, beginning with the President,
      and repeat the pledge, "I'll take my share."

      3. A slight heaviness is usual.

      4. Bring all children old enough to talk.

      5. No further dues will be collected, as no further burials are expected for some time.
    signed: E. Rautio, President
    scrawl: Only 3 lbs. each. By 1936, six. By 1946, twelve. By 1956, twenty-four. By 1966
    notes: The sum is Eino's, on the copy that they get. He did not care to finish it.
maps:
  - name: Number Four
    text: The pit is eighty feet deep, with sheer sides.
    zones:
      - name: The hollow
        at: [1, 0]
        kind: cave
        text: Thirty feet up the north wall, and warm.
        notes: The wall around it is drilled and charged for the morning.
        joins: { to: Pit floor, kind: ladder }
      - name: Derrick
        at: [0, 1]
        kind: ground
        text: A mast and boom on the rim, with a chain sling.
        notes: The sling reaches the floor and the hollow.
        joins: [Engine house, { to: Pit floor, kind: ladder }]
      - name: Pit floor
        at: [1, 1]
        size: [2, 1]
        kind: ground
        text: Bare granite and puddles.
        notes: >-
          The Foundling starts here. The ladder to the hollow breaks when it wakes, with Comolli on
          it or not.
        joins: [{ to: Incline, kind: path }, { to: Sump, kind: water }]
      - name: Engine house
        at: [0, 2]
        text: The derrick's boiler and levers.
        notes: The fire is only banked. Sacks of stone dust hold the door open.
        joins: { to: Quarry road, kind: door }
      - name: Incline
        at: [1, 2]
        kind: ground
        text: A steep railway from the rim to the floor.
        joins: { to: Quarry road, kind: path }
      - name: Sump
        at: [2, 2]
        kind: water
        text: Black water, and the pumps.
        notes: It will not follow anyone into the water.
      - name: Quarry road
        at: [0, 3]
        size: [2, 1]
        kind: ground
        text: Half a mile down to the town.
