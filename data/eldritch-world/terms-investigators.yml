terms:
  - {
      name: Experience,
      text: "What an Investigator earns at the End of Act, and spends to recover or to improve.",
    }
  - {
      name: Raising a Skill,
      text: "At the End of Chapter, Experience buys Skills one step at a time.",
    }
  - { name: Infection, text: "An infected wound lowers Strength until it heals." }
