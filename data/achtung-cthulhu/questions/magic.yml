questions:
  action/cast-a-spell: |
    how do I cast a spell; how do I use magic; what action is casting; can I cast twice in a turn
    what do I roll for a spell; use magic in combat; can I move and cast; throw a spell at him
    does casting take my whole turn; do I need to prepare first; how many spells per turn
    I want to cast
  achtung-cthulhu/magic/#casting-a-spell: |
    the steps of casting; can the target resist my spell; a save against magic
    defend against a spell; how does magic work
  term/battlefield-magic: |
    combat spells; quick magic in a fight; what kinds of magic are there; who can use magic
  term/ritual-magic: |
    perform a ritual; summon a demon; a long ceremony; big powerful magic; call up a dark god
    banish an entity; stop the cult's rite; open a portal; are there rules for rituals
    how do we close the gate
  term/power: |
    what is my power rating; how strong is my magic; how many power dice do I get
    what does power do; my casting strength; what limits how many spells I get
    what do I roll for power
  term/mantle: |
    how many spells can I hold; how do I prepare my spells; change my spells; swap a spell
    do I lose my spells when I sleep; how long does preparing take; my magic token or talisman
    memorise spells in the morning; knocked out, are my spells gone; refill my spells; a spellbook
    I lost my wand; how many spells can I have ready; when can I change my prepared spells
    I slept, do I prepare again; what do I roll to prepare spells; where are my spells stored
  term/bound-spell: |
    which spells can I cast; can I cast a spell that I have not prepared; spells ready to use
    bind a spell
  term/spell-cost: |
    does casting hurt me; what does a spell cost; do I take stress if the spell fails
    the price of magic; do spells cost sanity; damage from casting; magic points
    does courage reduce the cost; mental strain from magic; spell drain
    why do I take damage for casting; do I pay the cost on a failed cast; can casting injure me
    does armour help against a spell's cost; is there mana
  term/miscast: |
    my spell went wrong; I rolled a 20 while casting; a complication on a spell; the spell backfires
    a magical mishap; I botched the spell; a fumbled casting; magic goes out of control
    does the spell still work; rolled a 20 while casting; what happens when magic goes wrong
    does a complication ruin the spell
  term/counterspell: |
    stop an enemy's spell; block magic; interrupt the sorcerer; cancel a spell being cast
    a wizard's duel; react to enemy casting; disrupt his magic; negate a spell
    can I cast after countering; the cultist is casting at us; can I stop the sorcerer casting
    does countering cost my turn; how often can I counter; what do I roll to dispel
    do I need to prepare a counterspell
  caster/traditional: |
    folk magic; a caster trained in a tradition; a runeweaver or a priest; magic handed down
    cast with Insight; which attribute do I cast with; types of spellcaster
  caster/researcher: |
    learn magic from books; a caster who studies tomes; learn new spells; cast with Reason
    an academic occultist; which stat does my occultist use for magic; types of spellcaster
  caster/dabbler: |
    a self-taught caster; an untrained magician; I stumbled on magic; cast with Will; flawed spells
    can anyone try magic; what is the catch with being a dabbler; I picked up one spell by accident
    can I push for more power; types of spellcaster
  spend/spell-morale: |
    take less stress from casting; spend momentum to soften a spell's cost
    make a spell hurt me less
  spend/spell-stress: |
    make my spell do more damage; boost a spell with momentum; a stronger spell
  spend/spell-duration: |
    make a spell last longer; double the duration; keep a spell going
  ruling/spell-complications: |
    which numbers miscast; are harder spells riskier; complication range when casting
    how likely is a miscast; what do I miscast on with a difficulty 2 spell; does a 19 miscast
  ruling/spell-range: |
    how far does a spell reach; is a spell harder up close; can I cast beyond its range
    do range penalties apply to spells
  ruling/mantle: |
    can I cast the same spell again; is a spell used up; do I forget a spell after casting
    how many times can I cast it; is a spell gone once I use it, like spell slots; do spells run out
    can I spam a spell; are spells once per day; do I have to prepare it again after casting
  ruling/dabbler-push: |
    how long does pushed power last; does pushing let me hold more spells; overcharge my magic
  achtung-cthulhu/magic/: |
    which stat does my occultist use for magic; what types of spellcaster are there
    how do I become a caster
