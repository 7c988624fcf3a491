tables:
  - name: Horrors
    aliases: [hooks, premise, what is happening, strange events, phenomena]
    text: >-
      What has gone wrong, as far as anyone can tell. Read it to the Actors as their reason for
      coming. Whatever waits in the finale is its cause, its guardian or its first result.
    die: d66
    rows:
      - name: The crew of a trawler lost last winter are walking home, one each Sunday.
        suits: [Drowned Choir, Deep One]
        details: { title: One Each Sunday }
      - name: Everyone on one street has the same dream, and each night it runs a minute longer.
        suits: [Night-Gaunt, Mi-Go]
        details: { title: A Minute Longer }
      - name: The new reservoir is draining, and lamps are lit in the village it drowned.
        suits: [Drowned Choir, Deep One]
        details: { title: Lamps Under Water }
      - name: A wireless station that closed last year is broadcasting tomorrow's death notices.
        suits: [Mi-Go, Drowned Choir]
        details: { title: Tomorrow's Notices }
      - name: Patients are waking from ether with one another's memories.
        suits: [Mi-Go, Lodger]
        details: { title: Under Ether }
      - name: The graves of the influenza year are sinking, in alphabetical order.
        suits: [Ghoul, Sexton]
        details: { title: In Alphabetical Order }
      - name: The night train arrives with one more carriage than it had when it left.
        suits: [Night-Gaunt, Lodger]
        details: { title: The Extra Carriage }
      - name: Children all over town are skipping to a rhyme that names the next person to vanish.
        suits: [Night-Gaunt, Ghoul]
        details: { title: The Skipping Rhyme }
      - name: A batch of bootleg gin lets its drinkers see something, and it has begun to see them.
        suits: [Colour out of Space, Night-Gaunt]
        details: { title: Bad Gin }
      - name: The tide has gone out a little further every day for a month, uncovering steps.
        suits: [Deep One, Drowned Choir, Shoggoth]
        details: { title: Low Water }
      - name: People are losing their shadows, and dying nine days later.
        suits: [Night-Gaunt, Colour out of Space]
        details: { title: Nine Days }
      - name: A dance tune is sweeping the halls, and some who dance to it cannot stop.
        suits: [Drowned Choir, Mi-Go]
        details: { title: The Last Dance }
      - name: Telephone operators are putting through calls from houses that burned down years ago.
        suits: [Mi-Go, Ghoul]
        details: { title: Trying to Connect You }
      - name: Miners given up for dead have come out after forty days, well fed and unwilling to talk.
        suits: [Ghoul, Shoggoth, Lodger]
        details: { title: Forty Days Below }
      - name: A stranger stands at the back of every photograph taken in town, nearer each week.
        suits: [Night-Gaunt, Lodger]
        details: { title: Nearer Each Week }
      - name: The orchards have fruited in January, and the apples have milk teeth for pips.
        suits: [Colour out of Space, Shoggoth]
        details: { title: January Apples }
      - name: Sleepwalkers are building something on the common, and wake with bleeding hands.
        suits: [Mi-Go, Sexton]
        details: { title: The Work on the Common }
      - name: Names are appearing on the war memorial, and their owners are still alive.
        suits: [Ghoul, Sexton]
        details: { title: The Roll of Honour }
      - name: A picture house is showing a reel that nobody shot, in which the audience appears.
        suits: [Mi-Go, Colour out of Space]
        details: { title: The Last Reel }
      - name: Whole households are being forgotten, even by the neighbours who feed their dogs.
        suits: [Night-Gaunt, Mi-Go]
        details: { title: The Forgotten Households }
      - name: A tenement has gained a floor, and the tenants who went up to look now pay rent there.
        suits: [Night-Gaunt, Shoggoth]
        details: { title: The Top Floor }
      - name: Nobody in the county has been able to die since Easter, however badly they need to.
        suits: [Colour out of Space, Sexton]
        details: { title: Not Since Easter }
      - name: The mill's looms run by themselves at night, weaving a map of somewhere.
        suits: [Mi-Go, Colour out of Space]
        details: { title: The Night Shift }
      - name: A polar expedition has come home with one more member than it set out with.
        suits: [Lodger, Shoggoth]
        details: { title: One Over }
      - name: Bodies are turning up drowned in locked, dry, upstairs rooms.
        suits: [Drowned Choir, Deep One]
        details: { title: Dry Drowning }
      - name: A new star has appeared, and it can be seen only from this parish.
        suits: [Colour out of Space, Mi-Go]
        details: { title: The Parish Star }
      - name: Every baby born since spring turns its head to face the same hill.
        suits: [Sexton, Mi-Go]
        details: { title: Facing the Hill }
      - name: A faith healer's cures all hold, but the healed are growing to look alike.
        suits: [Lodger, Deep One, Shoggoth]
        details: { title: A Family Likeness }
      - name: The fog has not lifted for three weeks, and the streets inside it are changing places.
        suits: [Drowned Choir, Night-Gaunt]
        details: { title: Three Weeks of Fog }
      - name: A bell rings under the harbour at dusk, and each time somebody walks in to answer it.
        suits: [Drowned Choir, Deep One]
        details: { title: The Bell Under the Harbour }
      - name: The town loses an hour every night, and people come to with mud on their shoes.
        suits: [Mi-Go, Sexton]
        details: { title: The Missing Hour }
      - name: Subway diggers have broken into an older tunnel, with rails already laid.
        suits: [Shoggoth, Ghoul, Sexton]
        details: { title: The Older Line }
      - name: Healthy people are being found hollow, hours after speaking to their friends.
        suits: [Lodger, Colour out of Space]
        details: { title: The Hollow People }
      - name: Letters are arriving in the handwriting of the dead, all asking for the same object back.
        suits: [Ghoul, Drowned Choir]
        details: { title: Return to Sender }
      - name: The animals have left the valley, and something is imitating them to hide the fact.
        suits: [Shoggoth, Mi-Go]
        details: { title: The Quiet Valley }
      - name: The cast of a new play are dying as their characters do, and it opens on Saturday.
        suits: [Lodger, Night-Gaunt]
        details: { title: Opening Night }
