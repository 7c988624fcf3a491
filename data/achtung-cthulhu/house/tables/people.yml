tables:
  - id: wartime-roles
    name: Wartime Roles
    aliases: [npc, job, occupation, contact, civilian, profession]
    text: Who someone is, and what they can do for the agents. Any role suits any nation and either sex.
    die: d20
    rows:
      - name: A railway signaller
        text: Knows about every train that is not in the timetable.
        not_with: remote
      - name: A country doctor
        text: Has a petrol ration and a pass to be out after curfew.
      - name: A nightclub singer
        text: Hears what officers say after the third bottle.
        not_with: remote
      - name: A black marketeer
        text: Can find anything by Friday, and asks no questions until afterwards.
        not_with: [hours, remote]
      - name: A schoolteacher who forges papers
        text: Needs one night, a photograph and a steady lamp.
        not_with: [remote, hours]
      - name: A gravedigger
        text: Keeps a private list of the graves that have not stayed shut.
      - name: A telephone operator
        text: Can listen to any call in the district, or lose it.
        not_with: remote
      - name: A poacher
        text: Knows the paths that the patrols miss, and the one that the animals avoid.
        not_with: [remote, city]
      - name: A museum curator without a museum
        text: Hid the best pieces, and can read what is written on them.
        not_with: remote
      - name: A laundry worker
        text: Can lend any uniform until the morning.
        not_with: remote
      - name: An interpreter at enemy headquarters
        text: Is hated by the neighbours, and copies every memorandum.
      - name: A barge skipper
        text: Has a false bulkhead with room for five behind it.
        not_with: remote
      - name: A fraudulent medium
        text: Has officers for clients, and has lately begun to get real answers.
        not_with: remote
      - name: A stranded pilot
        text: Can fly anything, and has spent three months in a hayloft thinking about it.
        not_with: remote
      - name: A retired safe-breaker
        text: Has shaking hands, but can talk someone else through it.
      - name: A newspaper photographer
        text: Keeps the negatives that the censor refused.
        not_with: remote
      - name: A garage mechanic
        text: Services the enemy's cars, and decides when they break down.
        not_with: no-roads
      - name: A hotel porter
        text: Holds every key, and remembers every piece of luggage.
        not_with: remote
      - name: A quarry blaster
        text: Has been putting one stick aside each week since the war began.
        not_with: remote
      - name: An astronomer turned fire-watcher
        text: Has a rooftop, a telescope and a count of the stars that keeps going up.

  - id: wartime-wants
    name: Wartime Wants
    aliases: [motive, motivation, desire, goal, price]
    text: What someone hopes to get from the agents. Offer it, and you may not need a test.
    die: d20
    rows:
      - name: A seat on the way out, for somebody else
        not_with: one-way
      - News of a brother who was posted somewhere that is not on the map
      - One night's sleep without the dream about the stairs
      - A signed letter saying which side they were really on
      - Medicine for a lodger who does not officially exist
      - To see one particular officer humiliated in public
      - Payment in gold, half of it now
      - To be told, just once, that what they saw was real
      - A message read out on the evening broadcast from London
      - The return of a violin, now hanging in an enemy billet
      - To come along and do something that matters
      - name: A promise that there will be no shooting near their street
        not_with: remote
      - A decent burial for a friend who is still walking about
      - name: To get a file with their name on it out of the police station
        not_with: remote
      - Someone to take away the thing in the cellar
      - name: Ten minutes alone with whatever the agents bring out
        not_with: empty-handed
      - To learn who betrayed the last network
      - A love letter carried across the lines, unread
      - Release from a promise made to a voice in a well
      - Real coffee, and an hour's talk about anything but the war

  - id: wartime-looks
    name: First Impressions
    aliases: [appearance, looks, mannerism, quirk, description]
    text: The one thing that the players will remember about someone.
    die: d20
    rows:
      - Wears a fine overcoat cut for somebody much larger
      - Smokes nothing, in a very long holder
      - Carries a hen everywhere, for fear of thieves
      - Has two wristwatches, set eleven minutes apart
      - Whispers, even in an open field
      - Has white hair and a face of twenty-five
      - Counts the people in the room, then counts again
      - Smells of peppermint and paraffin
      - Has spectacles mended with fuse wire
      - Hums dance tunes when frightened
      - Knits without looking down, and never finishes anything
      - Speaks English learned wholly from gangster films
      - Keeps a packed suitcase within reach
      - Has perfectly polished shoes and no socks
      - Turns every mirror to the wall
      - Eats fast, with an arm curled round the plate
      - Shakes hands as if taking your pulse
      - Has a proverb for everything, and gets each one wrong
      - Will not stand with their back to water
      - Laughs hugely, then checks the window

  - id: wartime-secrets
    name: Wartime Secrets
    aliases: [secret, hidden agenda, npc secret]
    text: What someone would rather the agents did not find out. Most are not treachery.
    die: d20
    rows:
      - Reports to the enemy each week, and so far has told them nothing useful
      - Is living on the papers of a dead cousin
      - Leads the local Resistance, and lets a louder person take the credit
      - Is sheltering a wounded enemy deserter
      - Took one small thing from a dig, and cannot throw it away
      - Has gills, just beginning, under a scarf
      - Ran away on the night the others were caught
      - Works for another Allied service, with orders to watch the agents
      - Knows one spell, and has used it twice
      - Is in love with someone on the enemy's staff
      - Has no memory of last November, and a neat scar behind one ear
      - Has sold the same information to three governments
      - Left a cult years ago, and still gets its birthday cards
      - Invented a whole network of informants, and draws pay for all twelve
      - Has dreamed of one agent's death, in useful detail
      - Keeps a diary with everybody's real names in it
      - Was pronounced dead in an air raid, and has not felt hungry since
      - Is heir to the land that the enemy is digging up
      - Killed an informer, and is no longer sure it was the right one
      - Has no secret at all, and is ashamed to have done so little
