rules:
  enemies:
    threat_per_extra: 1
    terror_per_extra: 1
    threat_per_defeat: 1
    usual_mythos_threat: 6

monsters:
  - name: Common Thugs
    type: human
    aliases: [thug, police, gangster, goon, mook, human enemy]
    threat: 1-5
    terror: 0-3
    text: >-
      Cowards, who find their courage in numbers. Each extra thug adds
      {{ rules.enemies.threat_per_extra }} Threat and {{ rules.enemies.terror_per_extra }} Terror.
      Use them as the pattern for police and any other human foe.

  - name: Cthulhu
    type: god
    aliases: [great old one, titan]
    story: The Call of Cthulhu
    text: >-
      A head of tentacles, great claws and narrow wings. Like every god and titan, it has no
      statistics and cannot be fought.

  - name: Ghoul
    aliases: [grave-eater, undead]
    threat: 6
    terror: 7
    story: Pickman's Model
    text: >-
      A stooping, rubbery thing with something of the dog about it, which haunts cemeteries and
      tunnels and feeds from graves. Each extra Ghoul adds {{ rules.enemies.threat_per_extra }}
      Threat and {{ rules.enemies.terror_per_extra }} Terror.

  - name: Night-Gaunt
    aliases: [nightgaunt]
    threat: 7
    terror: 8
    story: The Dream-Quest of Unknown Kadath
    text: A black, horned flier with a barbed tail. It has no face, and makes no sound.

  - name: Shoggoth
    aliases: [blob, ooze]
    threat: 8
    terror: 9
    story: At the Mountains of Madness
    text: A faintly glowing mass that fills a tunnel from wall to wall, growing eyes and losing them.

moves:
  - name: There's More Where That Came From
    monster: Ghoul
    aliases: [more ghouls, reinforcements]
    trigger: When you roll a 6- against a Ghoul.
    text: The Keeper may add another Ghoul, at no cost in Dread.

  - name: Tickle
    monster: Night-Gaunt
    aliases: [carried off]
    after: Fight
    trigger: When you roll a 6- to [[Fight]] a Night-Gaunt, it may carry you off.
    roll: Agility
    bands:
      10+: You twist free and land softly.
      7-9:
        {
          text: "You fall free and take {take} damage, which the Keeper may [[Escalate]].",
          take: 1,
        }
      6-: { text: "It still has you. Take its Threat as damage.", take: threat }

  - name: Ensnare
    monster: Shoggoth
    aliases: [grapple, engulf, break free]
    rulings: [ensnare]
    trigger: When a Shoggoth has hold of you.
    text: >-
      All you can do is try to break out, and after each failure the spotlight moves on. It lets go
      only when it is defeated.
    roll: Strength
    bands:
      10+: You tear yourself free.
      7-9: You are still held, but unhurt.
      6-: { text: "You are still held. Take its Threat as damage.", take: threat }
