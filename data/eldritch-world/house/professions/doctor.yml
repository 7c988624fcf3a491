professions:
  - name: Doctor
    aliases: [physician, surgeon, medic, nurse, healer, coroner]
    tagline: Keeps the living on their feet, and gets answers from the dead.
    text: >-
      You came through the war and the influenza believing that you had seen everything a body can
      do. Then you opened one that proved you wrong. Doors open to your black bag, and your friends
      will last longer for what is in it.
    drives: [Bad Luck, Knowledge]
    moves: [First Aid]
    bonds:
      - I brought ___ back after four minutes, and I wonder what else came.
      - I signed a false death certificate for ___.
      - I have not yet told ___ what the tests showed.
      - Someone whom ___ loved died on my table.
      - ___ has seen my hands shake, and said nothing.
    gear: [Scalpel, { name: "Black bag ({supplies} uses)", supplies: 4 }, $60]
    gear_choices:
      - { name: "More dressings ({supplies} uses)", supplies: 2 }
      - A bottle of chloroform
      - A key to the county morgue
      - A specimen that has not quite died

moves:
  - name: Post-Mortem
    profession: Doctor
    aliases: [autopsy, postmortem, examine a body, forensics, dissect]
    trigger: When you open a body, human or otherwise.
    roll: Wits
    bands:
      10+: { text: "Ask {pick} of these.", pick: 3 }
      7-9: { text: "Ask {pick}, and lose {lose_sanity} Sanity.", pick: 1, lose_sanity: 1 }
      6-: { text: "It has not finished. [[Keep It Together]].", leads_to: Keep It Together }
    picks:
      - What killed it, and how?
      - Where did it spend its last day?
      - What was it turning into?
      - What would hurt the thing that did this?

  - name: Doctor's Orders
    profession: Doctor
    aliases: [quarantine, medical authority, evacuate]
    trigger: When you give people an order on medical grounds.
    roll: Will
    bands:
      10+: They clear the room, open the ward or hand over the patient.
      7-9:
        text: They obey. Pick one.
        picks:
          - You must put your name to it in writing.
          - You must see to their own sick first.
          - Word gets out, and a panic starts.
      6-: They send for a second opinion, and the police.

  - name: Kitchen-Table Surgery
    type: advanced
    profession: Doctor
    aliases: [operate, operation, field surgery]
    trigger: When you have a quiet hour to operate on an ally.
    text: Spend {supplies} uses of supplies. They regain {heal} Health, and any infection ends.
    requires: First Aid
    treats: ally
    on_use: { supplies: 2, heal: 8, cure: yes }

  - name: Heal Thyself
    type: advanced
    profession: Doctor
    aliases: [self healing, treat yourself]
    trigger: When you stitch your own wounds.
    text: Once per Act, spend {supplies} use of supplies to regain {heal} Health.
    limit: once per Act
    on_use: { supplies: 1, heal: 4 }

  - name: Clinical Detachment
    type: advanced
    profession: Doctor
    aliases: [strong stomach]
    trigger: When you face a horror of the flesh and describe it aloud, as a case.
    text: You may [[Keep It Together]] with Wits.
    modifies: { moves: Keep It Together, when: facing a horror of the flesh, skill: Wits }

  - name: Know Where to Cut
    type: advanced
    profession: Doctor
    aliases: [weak spot, anatomy]
    trigger: When you attack a kind of Mythos creature whose body or victim you have opened.
    text: Deal {extra_damage} more damage.
    requires: Post-Mortem
    modifies:
      { moves: [Fight, Shoot], when: against a creature that you have studied, extra_damage: 2 }

  - name: Not Tonight
    type: advanced
    profession: Doctor
    aliases: [revive, resuscitate, save from death]
    trigger: When an ally within reach is about to fall to 0 Health.
    text: Once per Chapter they stop at 1 instead. The Keeper gains {dread} Dread.
    limit: once per Chapter
    on_use: { saves: Health, dread: 3 }
