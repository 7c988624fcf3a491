# A long adventure can be split: any file that starts with `part_of: Slack Water` adds to it.
adventures:
  - name: Slack Water
    id: my-pack-slack-water
    text: Three ships have followed the pilot boat into Port Sombre. None has arrived.
    warnings: [Drowning, The restless dead]
    players: 2-5
    running_time: About an hour
    truth: >-
      The harbour's pilot drowned in May and has not stopped working. He leads ships to a berth
      under the bay, and will stop only when he is properly relieved of duty.
    objective: Keep the pilot from meeting tonight's convoy.
    deadline: The convoy reaches the outer buoy at four.
    people:
      - name: Madame Roux
        text: The harbourmaster's clerk.
        manner: Answers without looking up from her sums.
        want: To keep drawing her husband's wages.
        knows: [The pilot is her husband., He never left a watch without being relieved.]
    scenes:
      - name: The Harbour Office
        summary: The books show a dead man on the payroll.
        read_aloud: The blackout is up, the stove is cold, and the floor is wet to the ankle.
        truths: [Blackout]
        teaches: Searching the books is a [[skill test]].
        people: Madame Roux
        handouts: Orders
        rolls:
          - name: Read the books
            test: Reason + Academia
            difficulty: 1
            at_cost: It takes until three, and the tide has turned.
        clues:
          - name: Still on the payroll
            text: The pilot signs for his wages at the end of the mole, in seawater.
            roll: Read the books
            leads_to: The Mole
          - name: Never relieved
            text: He will stand down if another pilot takes the watch.
            found: Madame Roux says so once she is promised a pension.
            leads_to: The Mole
      - name: The Mole
        summary: The pilot comes up the steps.
        finale: yes
        read_aloud: A man in a pilot's cap walks up the sea steps. He started from the bottom.
        truths: [Thick Fog]
        threat: 1
        map: Port Sombre
        start: Quay
        hazards:
          - { name: A breaking wave, stress: 3, effects: Stun, zone: Sea steps }
        fight:
          foes:
            - { foe: Drowned Pilot, zone: Sea steps }
            - { foe: Drowned Pilot, count: { 4: 1 }, zone: Mole, arrives: 2 }
          rounds: 4
          advantages:
            - name: Take the watch
              text: He salutes anyone who relieves him in the proper words.
              clues: Never relieved
              wins: { test: Will + Persuasion, difficulty: 3, successes: 2 }
        spends:
          - { name: The fog closes, cost: 2, text: "Add the [[truth]] Cannot See Your Hand." }
    handouts:
      - name: Orders
        kind: order
        heading: Naval Control, Western Ports
        date: 9 October 1940
        headline: Losses at Port Sombre
        text: You will find who is bringing our ships in, and see that he stops.
        stamp: Secret
    maps:
      - name: Port Sombre
        zones:
          - { name: Quay, at: [0, 0], kind: ground, cover: 1, joins: Mole }
          - { name: Mole, at: [1, 0], size: [2, 1], kind: ground }
          - { name: Sea steps, at: [2, 1], kind: water, joins: { to: Mole, kind: stairs } }
    endings:
      - name: Relieved
        when: The pilot is stopped.
        text: Eleven ships come in with the dawn. A cap floats out past them.
      - name: A full harbour
        when: He reaches his boat.
        text: One by one the convoy's lights go down, still in perfect line.
