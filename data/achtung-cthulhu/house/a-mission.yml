generators:
  - name: Mission
    aliases: [mission generator, adventure generator, scenario, one-shot, random mission, briefing]
    text: >-
      A whole briefing in one roll. Brief the players from the lines down to the contact, holding
      back any catch that headquarters would not know. Keep the rest to yourself.
    opens: gm
    lines:
      - { label: Operation, table: wartime-code-names }
      - { label: Orders, table: wartime-objectives }
      - { label: Place, table: wartime-places }
      - { label: Way in, table: wartime-ways-in }
      - { label: Deadline, table: wartime-deadlines }
      - { label: Contact, table: wartime-roles }
      - { label: The contact wants, table: wartime-wants }
      - { label: Opposition, table: wartime-opposition }
      - { label: Twist, table: wartime-twists }
    adventure:
      name: Operation {Operation.name}
      text: "{Orders.name}. The place: {Place.name}."
      players: 2-5
      running_time: About three hours
      objective: "{Orders}"
      deadline: "{Deadline}"
      truth: |-
        {Opposition}
        {Twist}
      notes: >-
        Before you play, decide what {Opposition.short} can get at {Place.short} and nowhere else,
        and what happens if nobody interferes. If time is short, cut Getting Inside.
      people:
        - id: contact
          name: The contact
          text: "{Contact}"
          want: "{The contact wants}"
      scenes:
        - name: The Way In
          summary: The briefing, and the journey.
          read_aloud: |-
            This is Operation {Operation.name}. {Orders.name}.
            Your destination: {Place.name}.
            Your way in: {Way in.name}.
            You cannot wait. {Deadline}
          notes: |-
            Tell them as much of this as headquarters would know. {Orders}
            Then cut to the journey, and spring its catch. {Way in.text}
          rolls:
            - name: Deal with the catch
              text: Each agent says how they help. Change the test if their plan calls for another.
              test: "{Way in.attribute} + {Way in.skill}"
              difficulty: 1
              at_cost: They leave a trace that a patrol will find. Gain 1 [[Threat]].
          exits: { leads_to: The Contact, text: "Well or badly, they reach the meeting place." }
        - name: The Contact
          summary: A local knows the enemy's weakness, and has a price.
          place: Within sight of {Place.short}
          read_aloud: >-
            You give the first half of the password. There is a long wait before you hear the second.
          notes: Give the contact a [[generator/names|name]]. Meeting the price needs no test.
          people: contact
          rolls:
            - name: Win trust without paying
              test: Insight + Persuasion
              difficulty: 2
              at_cost: The contact talks, but the price must be met before they leave the district.
          clues:
            - id: weakness
              name: The enemy's weakness
              text: "{Opposition}"
              found: The contact tells them, once paid or won over.
              leads_to: Getting Inside
          exits: { leads_to: Getting Inside, text: They go on with or without help. }
        - name: Getting Inside
          summary: Guards, locks and a sign of what is wrong.
          place: "{Place.name}"
          read_aloud: >-
            Ahead of you is {Place.short}. The guards are at the {Place.outer}, and they are
            about to be relieved.
          notes: >-
            Let any fair plan or cover story avoid the fight. Show one small sign of the twist, and
            do not explain it: {Twist.name}.
          truths: Changing the Guard
          map: site
          start: approach
          rolls:
            - name: Slip past the guards
              test: Agility + Stealth
              difficulty: 2
              at_cost: They are in, but something is left behind or someone is cut off.
            - name: Talk their way in
              test: Will + Persuasion
              difficulty: 2
              at_cost: They are in, with an escort who must be lost.
          clues:
            - id: overheard
              name: What the guards say
              text: The guards grumble about {Opposition.short}. {Opposition.text}
              found: Anyone who stops to listen, or takes a prisoner, hears it.
              leads_to: The Twist
          fight:
            optional: yes
            text: They would rather raise the alarm than die here.
            foes:
              - { foe: Garrison Sentry, count: { 2: 2, 4: 3, 5: 4 }, zone: outer }
          spends:
            - { name: The lights come on, cost: 2, text: "Add the [[truth]] Nowhere to Hide." }
          exits: { leads_to: The Twist, text: "They get in, or are marched in." }
        - name: The Twist
          summary: "{Twist.name}."
          place: The {Place.middle}
          read_aloud: You have reached the {Place.middle}. So far, it has all gone rather well.
          notes: |-
            {Twist}
            Show it, and let them argue about what it does to their orders. Then remind them of the deadline.
          map: site
          start: middle
          rolls:
            - name: Work out what it means
              test: Reason + Observation
              difficulty: 2
              success: They see how to use it. Let them create a [[truth]] for the finale.
              at_cost: They see it, but so does the enemy. Gain 2 [[Threat]].
          exits: { leads_to: The Objective, text: "They press on, with the old plan or a new one." }
        - name: The Objective
          summary: The opposition, and the deadline.
          finale: yes
          place: The {Place.inner}
          read_aloud: >-
            Only the {Place.inner} is left. Between you and the end of this job: {Opposition.name}.
          notes: |-
            {Orders}
            Doing that takes two [[truth|truths]] of the players' choosing, created at the {Place.inner}. They need not win the fight.
            Time runs out after four rounds, so show it coming. {Deadline}
          map: site
          start: outer
          fight:
            text: >-
              Use {Opposition.leader} for the leader, {Opposition.second} for a second, and
              {Opposition.followers} for the rest.
            rounds: 4
            foes:
              - { foe: "{Opposition.leader.id}", zone: inner }
              - { foe: "{Opposition.second.id}", zone: inner }
              - {
                  foe: "{Opposition.followers.id}",
                  count: { 2: 1, 3: 3, 4: 5, 5: 7 },
                  zone: middle,
                }
            advantages:
              - name: Use the weakness
                text: >-
                  {Opposition.text} A plan that uses this keeps one follower out of the fight, and
                  makes the agents' attacks 1 easier.
                clues: [weakness, overheard]
                fewer: 1
                difficulty: -1
          spends:
            - name: The guard turns out
              cost: 2
              text: Two more of the [[Garrison Sentry|garrison]] come up behind the agents.
      maps:
        - id: site
          name: "{Place.short}"
          zones:
            - { id: approach, name: Approach, kind: ground, joins: outer }
            - { id: outer, name: "{Place.outer}", cover: 1, joins: middle }
            - { id: middle, name: "{Place.middle}", cover: 1, joins: inner }
            - { id: inner, name: "{Place.inner}" }
      endings:
        - name: Home
          when: They carry out their orders, or better ones.
          text: >-
            The file on Operation {Operation.name} runs to one page, and most of that is blacked out.
            You are given two days' leave.
          notes: Did they keep their word to the contact? Let one enemy get away.
        - name: Too late
          when: They withdraw, or time runs out.
          text: >-
            Nobody at headquarters blames you. A week later, a photograph of {Place.short} is put on
            the table, and you are asked what you make of it.
