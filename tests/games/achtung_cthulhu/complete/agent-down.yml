format: 1
game: achtung-cthulhu
name: Ida
packs: [Lost]
concept: Cold.
notes: Owes Tench.
archetype: { name: Frogman, text: Swims. }
background: Pilot
characteristic: Bookish
nationality: Dutch
languages: [Dutch]
personality: Dry.
appearance: Wet.
attributes: { brawn: 9 }
skills: { resilience: 3 }
focuses:
  stealth: [Reeds]
truths: [Wanted]
scars: [Limp]
contacts: [Tench]
gear: [Rope]
bonuses:
  - { name: Frogman, ratings: { brawn: 1, resilience: 2 } }
experience:
  - { amount: 5, note: The lighthouse }
  - -2
talents:
  - on-my-mark
  - name: Gills
    text: Breathes water.
    bonuses: { max_stress: 1, armour: 2, courage: 3, power: 1, ammo: -1, fortune: 1 }
    test:
      {
        attribute: brawn,
        skill: athletics,
        dice: 1,
        rerolls: 2,
        difficulty: -1,
        bonus_momentum: 1,
        aimed: true,
      }
    uses: 2
    requires: Brawn 9
    details: { Keywords: Odd }
    per: mission
weapons:
  - {
      name: Horn,
      text: Brass.,
      type: mental,
      stress: 3,
      range: close,
      ammo: 1,
      hands: 2,
      focus: Brass,
      qualities: [loud],
      details: { Size: Major },
      effects: Piercing
        2,
      salvo: Persistent 3,
    }
armour:
  - { name: Diving suit, text: Leaks., resistance: 1, details: { Weight: 3 } }
caster: dabbler
spells:
  - name: Hex
    text: Hurts.
    skill: academia
    difficulty: 2
    cost: 3
    stress: 4
    rounds: 2
    flawed: Hurts you too.
    details: { Tradition: Old }
    cost_effects: Piercing 2
    stress_type: mental
    effects: Piercing 3
    range: long
    defence: Will + Resilience
    spends:
      - { cost: 2, text: Again. }
  - { name: Calm, skill: academia, cost: 1, duration: One scene }
mantle: [Hex]
overrides: { max_stress: 15, armour: 7, courage: 6, power: 5, ammo: 8, fortune: 4 }
stress: 3
fatigue: 2
injuries:
  - { type: mental, name: Shakes, treated: true }
condition: dying
dying_turns: 2
fortune: 1
fortune_spent: 1
extra_action_used: true
in_combat: true
ammo: 2
cover: 2
morale: 1
morale_dice: 3
counterspelled: true
ongoing:
  {
    stunned: true,
    snare_difficulty: 2,
    snare_type: mental,
    persistent_dice: 4,
    persistent_rounds: 2,
    persistent_type: mental,
  }
talent_uses: { on-my-mark: 1, Gills: 2 }
