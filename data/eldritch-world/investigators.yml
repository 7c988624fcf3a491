rules:
  skills:
    - { id: strength, name: Strength, short: STR, covers: muscle and stamina }
    - { id: agility, name: Agility, short: AGI, covers: speed and coordination }
    - { id: wits, name: Wits, short: WITS, covers: alertness and memory }
    - { id: will, name: Will, short: WILL, covers: "resolve, influence and resisting terror" }
  creation:
    skills: [-1, 0, 1, 2]
    basic_moves: 1
    investigator_bonds: 1
    keeper_bonds: 1
    min_offered: 2
    max_offered: 3
    professions:
      [Archaeologist, Criminal, Detective, Doctor, Journalist, Student, Therapist, Writer]
    drives: [Adventure, Ancestry, Avarice, Bad Luck, Knowledge]
  health: { base: 20, skills: [strength, agility] }
  sanity: { base: 20, skills: [wits, will] }
  harm:
    default_damage: 1
    default_terror: 1
    unarmed_damage: 0
    min_damage: 0
    infection_skill: strength
    infection_penalty: 1
