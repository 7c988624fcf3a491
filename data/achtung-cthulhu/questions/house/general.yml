questions:
  build/quick-build: |
    what numbers do I start with; assign my attributes; how many skill points do I get
    make a character quickly; starting stats; starting equipment
  achtung-cthulhu/ready-characters/: |
    a premade character; pregens; I need a character right now; sample agents; ready-made
  achtung-cthulhu/house/running-foes/#how-many-to-use: |
    how many enemies should I use; balance a fight; is this encounter too hard
    how many guards for four players; what is a fair fight
  achtung-cthulhu/house/running-foes/#building-your-own: |
    make my own monster; invent an enemy; stats for a custom NPC; how do I stat up my own monster
    homebrew a creature; what numbers should my villain have
  achtung-cthulhu/house/running-foes/#running-a-foe: |
    when does an enemy die; how many injuries can a foe take; how do enemies take damage
    how do I kill a monster; how many wounds to drop a mook; when does a guard go down
    do enemies have stress tracks
  achtung-cthulhu/house/missions/: |
    write my own adventure; plan a mission; prepare a session
  generator/mission: |
    I need a plot for tonight; an idea for an adventure; I have nothing prepared
  generator/wartime-npc: |
    I need an NPC quickly; make up a person on the spot; improvise a stranger
  generator/names: |
    I need a name; what is this NPC called; name my character
  generator/complications: |
    I cannot think of a complication; ideas for what goes wrong
  generator/miscasts: |
    ideas for a miscast; a random magical mishap
  weapon/fists-and-boots: |
    how much damage does a punch do; fighting with no weapon; unarmed damage
  weapon/cosh: |
    knock out a guard; take him alive; a non-lethal attack
  weapon/fighting-knife: |
    knife damage; slit his throat
  weapon/service-revolver: |
    pistol damage; a Webley or a Luger; a Colt
  weapon/silenced-pistol: |
    shoot without being heard; kill quietly
  weapon/submachine-gun: |
    an MP40; a Thompson; smg damage; sten stats
  weapon/service-rifle: |
    rifle damage; a Lee-Enfield, Garand or Mauser
  weapon/light-machine-gun: |
    an MG42; machine gun damage
  weapon/hand-grenades: |
    throw a grenade; lob a bomb into the bunker; how many grenades do I have; grenade damage
  weapon/warding-stone: |
    a weapon against the supernatural; ward off a monster
  spell/borrowed-fog: |
    a spell to hide us; conjure mist
  spell/drowned-mens-hands: |
    a spell to hold an enemy still
  spell/grave-lightning: |
    a spell that does damage; zap him
  spell/the-hungry-star: |
    a spell that hits a group; magical fire
  spell/moths-errand: |
    a spell to see far away; spy with magic
  spell/salt-circle: |
    a protective spell; a magic shield; a circle of protection
  spell/take-the-pain: |
    heal with magic; is there a healing spell
  spell/the-unwelcome-truth: |
    a spell that attacks the mind; drive an enemy mad
  term/unaware-trooper: |
    take out a guard silently; kill a sentry from behind; drop him before he can shout
  foe/garrison-sentry: |
    stats for a German soldier; a Nazi guard's stats; an ordinary infantryman
  foe/garrison-officer: |
    stats for a German officer; an ordinary officer; the enemy commander's stats
  foe/masked-cultist: |
    stats for a cultist
  foe/mustered-corpse: |
    Nazi zombies; the reanimated dead
  foe/improved-hound: |
    stats for an attack dog
  foe/black-sun-magister: |
    stats for an enemy spellcaster; a Nazi wizard
  achtung-cthulhu/house/missions/#pace-it-with-threat: |
    how fast should I spend threat; save threat for the finale
  achtung-cthulhu/house/quick-build/#2-share-out-your-attributes: |
    what numbers go in my attributes; the attribute array
  achtung-cthulhu/house/quick-build/#3-share-out-your-skills: |
    how do I assign my skills; starting skill ranks
  achtung-cthulhu/house/quick-build/#4-choose-focuses: |
    how many focuses do I pick
  achtung-cthulhu/house/quick-build/#5-choose-a-talent-and-your-kit: |
    what weapons do I start with; how many talents at the start
  table/wartime-relics: |
    what is the artefact; some occult loot
  table/wartime-twists: |
    I need a twist
  table/wartime-code-names: |
    a name for the operation
  table/wartime-battle-complications: |
    someone rolled a 20 in a firefight and I need an idea
  weapon/marksmans-rifle: |
    sniper rifle damage; the best gun for long range
  weapon/fire-axe: |
    axe damage
  armour/helmet-and-battledress: |
    how much armour is a helmet
  cover/walls-and-sandbags: |
    how much cover is a brick wall
  cover/furniture-and-fences: |
    how much cover is a table
  foe/deep-one-wrecker: |
    stats for a deep one
  foe/mi-go-surveyor: |
    stats for a mi-go
  foe/armoured-test-pilot: |
    stats for a Nachtwölfe soldier
  foe/the-thing-in-the-cistern: |
    stats for a big monster; a shoggoth
  talent/stay-with-me: |
    a talent for a medic
  talent/held-breath: |
    a talent for a sniper
  talent/hard-as-nails: |
    a talent to take more damage
