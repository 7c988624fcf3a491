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
        not_with: no-kit
      - name: Put a relic back
        text: Our side took it last spring, and everyone who signed for it has since vanished.
        then: wartime-relics
        not_with: [no-kit, doomed, leaving]
        tags: empty-handed
      - name: Win a relic at a secret auction
        text: Your funds are forged, and will pass for about an hour.
        then: wartime-relics
        not_with: [no-kit, doomed, minutes, leaving, remote]
      - name: Destroy a relic where it lies
        text: Three experts have suggested three methods. Each says the other two would be fatal.
        then: wartime-relics
        not_with: doomed
        tags: empty-handed
      - name: Wreck a prototype
        text: Make it look like a fault in the design, so that they never build another.
        then: wartime-secret-weapons
        not_with: doomed
        tags: empty-handed
      - name: Bring a prototype home in one piece
        text: It fills a lorry, and it must be kept level.
        then: wartime-secret-weapons
        not_with: [no-roads, no-kit, minutes]
      - name: Photograph a weapon's first trial
        text: The camera has to be within thirty paces, and somebody has to hold it.
        then: wartime-secret-weapons
        tags: yet-to-happen
        not_with: [no-kit, doomed, leaving]
      - name: Help an inventor to defect
        text: She will not leave while her invention or her notes survive.
        then: wartime-secret-weapons
      - name: Break a prisoner out
        text: This person saw the whole of the enemy's plan, and has not yet grasped what it meant.
        then: wartime-roles
      - name: Fetch a dreamer
        text: A local has been reciting next week's casualty lists while asleep, without a mistake.
        then: wartime-roles
        not_with: remote
      - name: Test an informant
        text: The reports are as good as ever, but we have just learned that their author was buried in March.
        then: wartime-roles
        not_with: minutes
      - name: Find the team that went before you
        text: Their wireless still calls every night, with the same message, a little slower each time.
      - name: Spoil a summoning
        text: Change one word in the celebrant's book, and be well away before it is read aloud.
        tags: [yet-to-happen, empty-handed]
        not_with: [doomed, leaving]
      - name: Silence a transmitter
        text: It is aimed straight up, and last week something answered.
        not_with: [doomed, leaving]
        tags: empty-handed
      - name: Break up an alliance
        text: The enemy is meeting an envoy who is not human. See that each side blames the other.
        not_with: doomed
        tags: empty-handed
      - name: Renew a seal
        text: Nine iron nails must be driven into a certain door. The last nine have held since 1643.
        not_with: [no-kit, doomed, leaving, no-cellars]
        tags: empty-handed
      - name: Recover a downed pilot's film
        text: She photographed something above the clouds, and is hiding nearby with the only negative.
      - name: Kidnap the officer in charge
        text: Bring him back alive and blindfolded. On no account let him see a mirror.
        not_with: no-officer
      - name: Plant a forged grimoire
        text: The enemy must believe that they took it from you against your will.
        not_with: [no-kit, doomed]
        tags: empty-handed
      - name: Light the target for the bombers
        text: Get the civilians clear first, without letting the garrison see them go.
        not_with: [minutes, leaving, remote, bombproof]
        tags: empty-handed

  - id: wartime-places
    name: Mission Places
    aliases: [location, site, setting, where, zones]
    text: Where the mission happens. Each place comes with three zones to sketch if a fight breaks out.
    die: d20
    rows:
      - name: A monastery reached by cable car
        text: The swaying car, the winch house, a library cut into the cliff.
        tags: no-roads
        details: { short: the monastery, outer: swaying car, middle: winch house, inner: library }
      - name: A submarine pen with one dock bricked up
        text: Crane gantries, an oily quay, the flooded dock behind the wall.
        details:
          short: the submarine pen
          outer: crane gantries
          middle: oily quay
          inner: flooded dock
        tags: bombproof
      - name: A salt mine full of looted art
        text: The cage lift, aisles of crates, a chapel carved from salt.
        details:
          short: the salt mine
          outer: cage lift
          middle: aisles of crates
          inner: salt chapel
        tags: bombproof
      - name: A spa hotel for convalescent officers
        text: The ballroom, the steam baths, the cave where the spring rises.
        details: { short: the spa hotel, outer: ballroom, middle: steam baths, inner: spring cave }
      - name: An armoured train, snowed into a siding
        text: Icy carriage roofs, the dining car, a wagon welded shut.
        tags: [no-roads, no-cellars]
        details:
          short: the armoured train
          outer: icy carriage roofs
          middle: dining car
          inner: welded wagon
      - name: A village left bare by a drained reservoir
        text: A street of mud, the weed-hung church, the top of the dam.
        details:
          short: the drained village
          outer: street of mud
          middle: weed-hung church
          inner: top of the dam
      - name: A lighthouse that shines inland
        text: The tidal causeway, the spiral stair, the lamp room.
        tags: no-cellars
        details:
          short: the lighthouse
          outer: tidal causeway
          middle: spiral stair
          inner: lamp room
      - name: A film studio shooting a costume epic
        text: A plaster temple, the lighting gallery, a vault of flammable reels.
        tags: city
        details:
          short: the film studio
          outer: plaster temple
          middle: lighting gallery
          inner: film vault
      - name: An observatory with its dome chained shut
        text: The hairpin road, the plate archive, the telescope floor.
        details:
          short: the observatory
          outer: hairpin road
          middle: plate archive
          inner: telescope floor
      - name: A château in the middle of the grape harvest
        text: Rows of vines, the pressing shed, cellars older than the house.
        details: { short: the château, outer: rows of vines, middle: pressing shed, inner: cellars }
      - name: A desert fort built over a dry well
        text: The ramparts, the lorry park, a stair winding down the shaft.
        tags: [remote, desert]
        details: { short: the desert fort, outer: ramparts, middle: lorry park, inner: well shaft }
      - name: An ocean liner rusting at her moorings
        text: The promenade deck, the drained swimming pool, the boiler room.
        tags: no-cellars
        details:
          short: the liner
          outer: promenade deck
          middle: drained swimming pool
          inner: boiler room
      - name: A city museum, closed for the duration
        text: The whale hall, a sandbagged Egyptian gallery, the glass roof.
        tags: city
        details:
          short: the museum
          outer: whale hall
          middle: Egyptian gallery
          inner: glass roof
      - name: An airship hangar deep in a pine forest
        text: The mooring mast, catwalks in the rafters, the gas plant.
        tags: no-cellars
        details: { short: the hangar, outer: mooring mast, middle: catwalks, inner: gas plant }
      - name: An Arctic whaling station
        text: A slipway of bones, the blubber boilers, the wireless hut.
        tags: [remote, no-roads, no-cellars]
        details:
          short: the whaling station
          outer: slipway of bones
          middle: blubber boilers
          inner: wireless hut
      - name: An opera house that still plays every night
        text: The boxes, the ropes above the stage, a flooded understage.
        tags: city
        details:
          short: the opera house
          outer: boxes
          middle: fly ropes
          inner: flooded understage
      - name: An unfinished underground railway
        text: The ticket hall, a platform full of bunks, a tunnel that no one dug.
        tags: [city, bombproof]
        details:
          short: the underground railway
          outer: ticket hall
          middle: platform
          inner: unmapped tunnel
      - name: A jungle airstrip beside a sunken temple
        text: The fuel dump, a bamboo tower, steps going down into green water.
        tags: [remote, no-roads]
        details:
          short: the airstrip
          outer: fuel dump
          middle: bamboo tower
          inner: temple steps
      - name: A bell foundry turned over to munitions
        text: A yard of seized bells, the furnace floor, the casting pit.
        details: { short: the foundry, outer: bell yard, middle: furnace floor, inner: casting pit }
      - name: An island quarantine hospital
        text: The jetty, a shuttered ward, the overgrown glasshouse.
        tags: no-roads
        details:
          short: the island hospital
          outer: jetty
          middle: shuttered ward
          inner: overgrown glasshouse

  - id: wartime-ways-in
    name: Ways In
    aliases: [insertion, infiltration, approach, cover story, transport]
    text: How the agents get close, and the catch that comes with it. Add a boat or a long walk if the map needs one.
    die: d20
    rows:
      - name: By parachute, on a moonless night
        text: The equipment canister comes down a mile off, in somebody's hen house.
        tags: moonless
        not_with: [remote, city]
        details: { attribute: Agility, skill: Stealth }
      - name: By glider
        text: It is silent, it carries a small car, and it cannot take you home.
        tags: one-way
        not_with: [city, no-roads]
        details: { attribute: Coordination, skill: Vehicles }
      - name: By submarine, canoe and a night's march
        text: The captain will wait two nights, and not a minute of a third.
        not_with: [hours, desert]
        details: { attribute: Brawn, skill: Athletics }
      - name: As a touring concert party
        text: You are expected to perform, and the commander loves to make requests.
        tags: open
        not_with: [minutes, leaving, no-officer]
        details: { attribute: Will, skill: Persuasion }
      - name: As inspectors from headquarters
        text: The real ones are a day behind you.
        tags: open
        not_with: [hours, no-officer]
        details: { attribute: Will, skill: Persuasion }
      - name: Inside the supply crates
        text: They open from within, unless something is stacked on top.
        not_with: leaving
        details: { attribute: Brawn, skill: Resilience }
      - name: As prisoners
        text: Your escort is one of ours. So is the only key.
        tags: [open, no-kit]
        not_with: [minutes, leaving]
        details: { attribute: Will, skill: Resilience }
      - name: With a smuggler
        text: The fare is one parcel, delivered unopened.
        details: { attribute: Insight, skill: Persuasion }
      - name: As a funeral party
        text: The weapons are in the coffin. It was lighter when you set out.
        tags: open
        not_with: [minutes, remote]
        details: { attribute: Will, skill: Persuasion }
      - name: In a captured staff car
        text: Every sentry knows the car, and some of them owe its owner money.
        tags: open
        not_with: [no-roads, no-officer]
        details: { attribute: Insight, skill: Persuasion }
      - name: As hired kitchen hands
        text: You will be searched going in, and watched until the washing-up is done.
        tags: [open, no-kit]
        not_with: [minutes, leaving]
        details: { attribute: Coordination, skill: Stealth }
      - name: As a neutral newsreel crew
        text: The press officer who shows you round never leaves your side.
        tags: open
        not_with: [minutes, remote, no-officer]
        details: { attribute: Insight, skill: Persuasion }
      - name: Through forgotten tunnels
        text: The only map was drawn in 1790, by a man who went back for a second look.
        not_with: [no-cellars, remote]
        details: { attribute: Reason, skill: Survival }
      - name: Under cover of a diversionary raid
        text: It begins at ten past two, whether or not you are in position.
        tags: diversion
        not_with: minutes
        details: { attribute: Agility, skill: Athletics }
      - name: As occult experts, by invitation
        text: One of you must pass for the author of a book that none of you has read.
        tags: open
        not_with: [minutes, leaving]
        details: { attribute: Reason, skill: Academia }
      - name: As a fumigation squad
        text: Masks hide your faces, but the vermin are real and are not rats.
        tags: open
        not_with: [minutes, leaving]
        details: { attribute: Will, skill: Resilience }
      - name: In a stolen ambulance
        text: The patient was not part of the plan, and is waking up.
        tags: open
        not_with: no-roads
        details: { attribute: Reason, skill: Medicine }
      - name: By light aircraft, into a field lit by three torches
        text: Tonight there are four torches.
        not_with: city
        details: { attribute: Insight, skill: Observation }
      - name: As guests at an officer's wedding
        text: The bride knows who you are, and wants a seat on the way out.
        tags: open
        not_with: [minutes, leaving, remote, no-officer]
        details: { attribute: Insight, skill: Persuasion }
      - name: Through a dream
        text: You fall asleep in London and wake at the spot, with only what you were holding.
        tags: [no-kit, one-way]
        details: { attribute: Will, skill: Resilience }
