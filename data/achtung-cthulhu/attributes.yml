attributes:
  - name: Agility
    aliases: [dexterity, speed, balance]
    text: How fast and sure-footed you are. It carries you over a wall or through a fist fight.
  - name: Brawn
    aliases: [strength, constitution, endurance]
    text: Your stamina and bodily health, and how much punishment you can stand.
  - name: Coordination
    aliases: [accuracy, co-ordination]
    text: Steady hands and good timing, for a rifle, a steering wheel or a surgeon's needle.
  - name: Insight
    aliases: [wisdom, instinct, intuition]
    text: What your senses and your gut tell you before you have had time to think.
  - name: Reason
    aliases: [intelligence, logic]
    text: What you have learned, and how well you think a problem through.
  - name: Will
    aliases: [willpower, discipline]
    text: Your sense of who you are, and your grip on yourself when everything says run.

skills:
  - name: Academia
    aliases: [knowledge, research, lore]
    text: Studying a subject, and calling to mind what you have studied.
  - name: Athletics
    aliases: [climb, swim, jump, lift]
    text: Moving your body and using its force, from a sprint to a shoulder against a door.
  - name: Engineering
    aliases: [repair, mechanics]
    text: Understanding machines, and making them work or stop.
  - name: Fighting
    aliases: [combat skill, brawl]
    text: Attacking and defending, with a weapon or without.
  - name: Medicine
    aliases: [doctor, medic]
    text: Caring for hurt bodies and hurt minds.
  - name: Observation
    aliases: [perception, spot hidden, notice, search]
    text: Noticing what is there to be seen or heard.
  - name: Persuasion
    aliases: [charm, bluff, lie, intimidate]
    text: Bringing people round, and knowing when someone is working on you.
  - name: Resilience
    aliases: [toughness, saving throw]
    text: Bearing up under pain, fear and magic.
  - name: Stealth
    aliases: [sneak, hide]
    text: Going unseen and unheard.
  - name: Survival
    aliases: [wilderness, foraging]
    text: Staying alive in places that would rather you did not.
  - name: Tactics
    aliases: [leadership, strategy]
    text: Making a plan, and leading others through it.
  - name: Vehicles
    aliases: [drive, driving, pilot]
    text: Driving a vehicle and keeping it running.

focuses:
  - name: Handguns
    skill: fighting
