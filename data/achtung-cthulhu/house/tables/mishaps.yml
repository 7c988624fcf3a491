tables:
  - id: wartime-complications
    name: Complications
    aliases: [complication table, mishap, fumble, rolled a 20, bad luck, setback]
    text: "For a complication outside a fight. Each is a truth: it makes a fitting test harder or impossible until someone deals with it. It never undoes a pass."
    die: d20
    rows:
      - name: A Face Remembered
        text: Someone had a good look at you, and will know you again.
      - name: Behind Schedule
        text: That took far too long. Whatever you meant to avoid is now in the way.
      - name: Something Left Behind
        text: A glove, a map or a foreign coin lies where a patrol will find it.
      - name: Broken Kit
        text: The thing that you were relying on needs a repair before it works again.
      - name: Sentries on Edge
        text: They heard something. No alarm yet, but they are walking in pairs.
      - name: Papers Spoiled
        text: Your pass is torn, stained or missing, and will not bear a second look.
      - name: Wrenched Knee
        text: Running and climbing are harder until it is strapped up.
      - name: Lights Out
        text: The bulb, the torch or the moon fails you.
      - name: Unwanted Admirer
        text: A child, a drunk or a goat has decided to follow you.
      - name: Split Up
        text: A door, a crowd or a convoy comes between you and the others.
      - name: Way Back Blocked
        text: You will have to leave by a route that you have not scouted.
      - name: A Favour Owed
        text: Someone covered for you, and wants paying before you go.
      - name: Conspicuously Filthy
        text: Oil, mud or something worse shows exactly where you have been.
      - name: Dogs Have the Scent
        text: Hiding will not help until you break the trail.
      - name: Wireless Trouble
        text: Every frequency carries only slow breathing.
      - name: Foul Weather
        text: It arrives all at once, and makes a misery of roads, roofs and signals.
      - name: A Friend Under Suspicion
        text: Somebody who helped you is being asked questions.
      - name: Shaking Hands
        text: It has all caught up with you. Delicate work is harder until you rest.
      - name: A Tune in Your Head
        text: It has words in no language you know, and you keep humming it.
      - name: Noticed from Below
        text: Something that was asleep now knows roughly where you are.

  - id: wartime-battle-complications
    name: Battle Complications
    aliases: [combat complication, combat fumble, critical miss, jam, firefight]
    text: For a complication in an action scene. Each is a truth, and most can be ended with an action. It never undoes a hit.
    die: d20
    rows:
      - name: Weapon Fouled
        text: It is jammed, stuck or tangled. Freeing it takes a minor action.
      - name: Cover Crumbling
        text: The nearest cover gives 1 less protection from now on.
      - name: Choking Dust
        text: Seeing into or out of your zone is harder.
      - name: Fire Spreading
        text: Something in your zone is alight. Next round, so is the zone beside it.
      - name: Ears Ringing
        text: You cannot hear orders or warnings, so nobody can assist you by voice.
      - name: Flat on Your Back
        text: You lose your footing and are prone.
      - name: Pinned Down
        text: Leaving your zone takes a Rush until a friend draws the enemy off.
      - name: Pouch Torn Open
        text: 1 Ammo, or something else you need, lies in plain view a zone away.
      - name: Bystander in the Way
        text: Attacks are harder until someone gets them to safety.
      - name: Alarm Raised
        text: Boots are coming. The enemy's next reinforcements arrive behind you.
      - name: Blood in Your Eyes
        text: It is only a scratch, but aiming is impossible until you wipe it away.
      - name: Ground Giving Way
        text: The next person to run across your zone goes through it.
      - name: Singled Out
        text: The most dangerous foe present has taken a personal interest.
      - name: Exit Cut Off
        text: Wreckage falls across the obvious way out.
      - name: Reek of Fuel
        text: Something has sprung a leak. One spark will do it.
      - name: Dazzled
        text: A flare or a flash leaves you blind to anything beyond Close range.
      - name: Strap Snagged
        text: You cannot move until you spend a minor action or abandon your pack.
      - name: Outflanked
        text: One foe has found an angle from which your cover is useless.
      - name: Prize in Peril
        text: What you came for is rolling, sliding or running towards danger.
      - name: It Smells Blood
        text: Something that belongs to neither side is coming to see.

  - id: wartime-miscasts
    name: Miscasts
    aliases: [miscast table, spell complication, magic mishap, wild magic, backfire, spell fumble]
    text: "For a complication on a spell. Each lasts for the scene unless it says otherwise, and happens as well as the spell's result: a pass is still a pass."
    die: d20
    rows:
      - name: Witch-Light
        text: You blaze green from head to foot. Hiding is impossible.
      - name: Misplaced Mercy
        text: Stray power knits up the nearest foe, who removes 3 CD of stress.
      - name: Whiplash
        text: The nearest ally suffers the spell's cost too.
      - name: Sudden Winter
        text: Your zone is sheeted in ice. Anything done at a run is harder.
      - name: The Wrong Tongue
        text: You can cast, but all else you say comes out in a language older than people.
      - name: Shadow at Large
        text: Your shadow tears free and runs off to point you out to the enemy.
      - name: Scalding Mantle
        text: Your mantle glows red, and you drop it. Picking it up needs a glove or a gritted jaw.
      - name: Down Is Sideways
        text: For a moment your zone tilts on end. Everyone in it falls prone.
      - name: The Dead Sit Up
        text: Every corpse nearby turns to watch you, and repeats whatever you whisper.
      - name: Rain of Deep-Sea Fish
        text: It falls indoors or out. The footing is vile and the smell lasts for days.
      - name: Every Wireless Speaks
        text: Each set within a mile announces your name and position.
      - name: Years Borrowed
        text: You look eighty until dawn, and take 1 Fatigue.
      - name: Rust
        text: Ten years pass for the nearest friendly weapon or engine. It needs a repair.
      - name: Changed Places
        text: You and the nearest foe are each standing where the other was.
      - name: Flames Go Black
        text: Every lamp and fire in sight sheds darkness instead of light.
      - name: Open Book
        text: Everyone in your zone hears your thoughts, including your next move.
      - name: The Sea Comes In
        text: Your zone is waist-deep in cold salt water, with no walls to hold it there.
      - name: Glass Flesh
        text: Your skin turns clear. Reassuring anyone is impossible.
      - name: A Crack in the Air
        text: It is a hand wide, and grows each round. Closing it takes a Create Truth action.
      - name: The Eye Opens
        text: The sky, or the ceiling, looks at you. The GM gains 2 Threat.
