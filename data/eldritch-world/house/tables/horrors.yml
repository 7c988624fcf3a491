tables:
  - name: Horrors
    aliases: [hooks, premise, what is happening, strange events, phenomena]
    text: >-
      What has gone wrong, as far as anyone can tell. Read it to the Actors as their reason for
      coming. Whatever waits in the finale is its cause, its guardian or its first result.
    die: d66
    rows:
      - The crew of a trawler lost last winter are walking home, one each Sunday.
      - Everyone on one street has the same dream, and each night it runs a minute longer.
      - The new reservoir is draining, and lamps are lit in the village it drowned.
      - A wireless station that closed last year is broadcasting tomorrow's death notices.
      - Patients are waking from ether with one another's memories.
      - The graves of the influenza year are sinking, in alphabetical order.
      - The night train arrives with one more carriage than it had when it left.
      - Children all over town are skipping to a rhyme that names the next person to vanish.
      - A batch of bootleg gin lets its drinkers see something, and it has begun to see them.
      - The tide has gone out a little further every day for a month, uncovering steps.
      - People are losing their shadows, and dying nine days later.
      - A dance tune is sweeping the halls, and some who dance to it cannot stop.
      - Telephone operators are putting through calls from houses that burned down years ago.
      - Miners given up for dead have come out after forty days, well fed and unwilling to talk.
      - A stranger stands at the back of every photograph taken in town, nearer each week.
      - The orchards have fruited in January, and the apples have milk teeth for pips.
      - Sleepwalkers are building something on the common, and wake with bleeding hands.
      - Names are appearing on the war memorial, and their owners are still alive.
      - A picture house is showing a reel that nobody shot, in which the audience appears.
      - Whole households are being forgotten, even by the neighbours who feed their dogs.
      - A tenement has gained a floor, and the tenants who went up to look now pay rent there.
      - Nobody in the county has been able to die since Easter, however badly they need to.
      - The mill's looms run by themselves at night, weaving a map of somewhere.
      - A polar expedition has come home with one more member than it set out with.
      - Bodies are turning up drowned in locked, dry, upstairs rooms.
      - A new star has appeared, and it can be seen only from this parish.
      - Every baby born since spring turns its head to face the same hill.
      - A faith healer's cures all hold, but the healed are growing to look alike.
      - The fog has not lifted for three weeks, and the streets inside it are changing places.
      - A bell rings under the harbour at dusk, and each time somebody walks in to answer it.
      - The town loses an hour every night, and people come to with mud on their shoes.
      - Subway diggers have broken into an older tunnel, with rails already laid.
      - Healthy people are being found hollow, hours after speaking to their friends.
      - Letters are arriving in the handwriting of the dead, all asking for the same object back.
      - The animals have left the valley, and something is imitating them to hide the fact.
      - The cast of a new play are dying as their characters do, and it opens on Saturday.
