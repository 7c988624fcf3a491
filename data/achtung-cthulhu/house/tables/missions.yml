tables:
  - id: wartime-code-names
    name: Operation Code Names
    aliases: [code name, codename, operation name, mission name]
    text: A word for the cover of the file. It tells the enemy nothing, which is the point.
    die: d20
    rows:
      - Bellwether
      - Candle Snuffer
      - Cold Supper
      - Dead Letter
      - Drowned Bell
      - Eel Pie
      - False Dawn
      - Gooseflesh
      - Hatpin
      - Inkhorn
      - Jack-in-Irons
      - Lych Gate
      - Maiden Aunt
      - Night Porter
      - Owl Light
      - Paper Moth
      - Rook's Parliament
      - Second Sexton
      - Thirteenth Guest
      - Widow's Teapot

  - id: wartime-objectives
    name: Mission Objectives
    aliases: [orders, goal, quest, adventure hook, plot hook]
    text: What the agents are sent to do. Some orders send you on to a person, a relic or a secret weapon.
    die: d20
    rows:
      - name: Steal a relic before it is shipped east
        text: Leave the replica in its place. The replica was made from a bad photograph.
        then: wartime-relics
      - name: Put a relic back
        text: Our side took it last spring, and everyone who signed for it has since vanished.
        then: wartime-relics
      - name: Win a relic at a secret auction
        text: Your funds are forged, and will pass for about an hour.
        then: wartime-relics
      - name: Destroy a relic where it lies
        text: Three experts have suggested three methods. Each says the other two would be fatal.
        then: wartime-relics
      - name: Wreck a prototype
        text: Make it look like a fault in the design, so that they never build another.
        then: wartime-secret-weapons
      - name: Bring a prototype home in one piece
        text: It fills a lorry, and it must be kept level.
        then: wartime-secret-weapons
      - name: Photograph a weapon's first trial
        text: The camera has to be within thirty paces, and somebody has to hold it.
        then: wartime-secret-weapons
      - name: Help an inventor to defect
        text: She will not leave while her invention or her notes survive.
        then: wartime-secret-weapons
      - name: Break a prisoner out
        text: This person saw the whole of the enemy's plan, and has not yet grasped what it meant.
        then: wartime-roles
      - name: Fetch a dreamer
        text: A local has been reciting next week's casualty lists while asleep, without a mistake.
        then: wartime-roles
      - name: Test an informant
        text: The reports are as good as ever, but we have just learned that their author was buried in March.
        then: wartime-roles
      - name: Find the team that went before you
        text: Their wireless still calls every night, with the same message, a little slower each time.
      - name: Spoil a summoning
        text: Change one word in the celebrant's book, and be well away before it is read aloud.
      - name: Silence a transmitter
        text: It is aimed straight up, and last week something answered.
      - name: Break up an alliance
        text: The enemy is meeting an envoy who is not human. See that each side blames the other.
      - name: Renew a seal
        text: Nine iron nails must be driven into a certain door. The last nine have held since 1643.
      - name: Recover a downed pilot's film
        text: She photographed something above the clouds, and is hiding nearby with the only negative.
      - name: Kidnap the officer in charge
        text: Bring him back alive and blindfolded. On no account let him see a mirror.
      - name: Plant a forged grimoire
        text: The enemy must believe that they took it from you against your will.
      - name: Light the target for the bombers
        text: Get the civilians clear first, without letting the garrison see them go.

  - id: wartime-places
    name: Mission Places
    aliases: [location, site, setting, where, zones]
    text: Where the mission happens. Each place comes with three zones to sketch if a fight breaks out.
    die: d20
    rows:
      - name: A monastery reached by cable car
        text: The swaying car, the winch house, a library cut into the cliff.
      - name: A submarine pen with one dock bricked up
        text: Crane gantries, an oily quay, the flooded dock behind the wall.
      - name: A salt mine full of looted art
        text: The cage lift, aisles of crates, a chapel carved from salt.
      - name: A spa hotel for convalescent officers
        text: The ballroom, the steam baths, the cave where the spring rises.
      - name: An armoured train, snowed into a siding
        text: Icy carriage roofs, the dining car, a wagon welded shut.
      - name: A village left bare by a drained reservoir
        text: A street of mud, the weed-hung church, the top of the dam.
      - name: A lighthouse that shines inland
        text: The tidal causeway, the spiral stair, the lamp room.
      - name: A film studio shooting a costume epic
        text: A plaster temple, the lighting gallery, a vault of flammable reels.
      - name: An observatory with its dome chained shut
        text: The hairpin road, the plate archive, the telescope floor.
      - name: A château in the middle of the grape harvest
        text: Rows of vines, the pressing shed, cellars older than the house.
      - name: A desert fort built over a dry well
        text: The ramparts, the lorry park, a stair winding down the shaft.
      - name: An ocean liner rusting at her moorings
        text: The promenade deck, the drained swimming pool, the boiler room.
      - name: A city museum, closed for the duration
        text: The whale hall, a sandbagged Egyptian gallery, the glass roof.
      - name: An airship hangar deep in a pine forest
        text: The mooring mast, catwalks in the rafters, the gas plant.
      - name: An Arctic whaling station
        text: A slipway of bones, the blubber boilers, the wireless hut.
      - name: An opera house that still plays every night
        text: The boxes, the ropes above the stage, a flooded understage.
      - name: An unfinished underground railway
        text: The ticket hall, a platform full of bunks, a tunnel that no one dug.
      - name: A jungle airstrip beside a sunken temple
        text: The fuel dump, a bamboo tower, steps going down into green water.
      - name: A bell foundry turned over to munitions
        text: A yard of seized bells, the furnace floor, the casting pit.
      - name: An island quarantine hospital
        text: The jetty, a shuttered ward, the overgrown glasshouse.

  - id: wartime-ways-in
    name: Ways In
    aliases: [insertion, infiltration, approach, cover story, transport]
    text: How the agents get close, and the catch that comes with it. Add a boat or a long walk if the map needs one.
    die: d20
    rows:
      - name: By parachute, on a moonless night
        text: The equipment canister comes down a mile off, in somebody's hen house.
      - name: By glider
        text: It is silent, it carries a small car, and it cannot take you home.
      - name: By submarine, canoe and a night's march
        text: The captain will wait two nights, and not a minute of a third.
      - name: As a touring concert party
        text: You are expected to perform, and the commander loves to make requests.
      - name: As inspectors from headquarters
        text: The real ones are a day behind you.
      - name: Inside the supply crates
        text: They open from within, unless something is stacked on top.
      - name: As prisoners
        text: Your escort is one of ours. So is the only key.
      - name: With a smuggler
        text: The fare is one parcel, delivered unopened.
      - name: As a funeral party
        text: The weapons are in the coffin. It was lighter when you set out.
      - name: In a captured staff car
        text: Every sentry knows the car, and some of them owe its owner money.
      - name: As hired kitchen hands
        text: You will be searched going in, and watched until the washing-up is done.
      - name: As a neutral newsreel crew
        text: The press officer who shows you round never leaves your side.
      - name: Through forgotten tunnels
        text: The only map was drawn in 1790, by a man who went back for a second look.
      - name: Under cover of a diversionary raid
        text: It begins at ten past two, whether or not you are in position.
      - name: As occult experts, by invitation
        text: One of you must pass for the author of a book that none of you has read.
      - name: As a fumigation squad
        text: Masks hide your faces, but the vermin are real and are not rats.
      - name: In a stolen ambulance
        text: The patient was not part of the plan, and is waking up.
      - name: By light aircraft, into a field lit by three torches
        text: Tonight there are four torches.
      - name: As guests at an officer's wedding
        text: The bride knows who you are, and wants a seat on the way out.
      - name: Through a dream
        text: You fall asleep in London and wake at the spot, with only what you were holding.
