rules:
  stress:
    attributes: [brawn, will]
    skill: resilience
    per_fatigue: 1
  injuries:
    stress: 5
    defeat: 3
    dying_dice: 1
    dying_dice_per_turn: 1
    deadly_effects: 2

terms:
  - name: Stress
    aliases: [damage, harm, sanity, take damage, mental damage]
    text: >-
      Passing harm to body or mind. What gets past your [[resistance]] goes on your
      [[stress track]], and usually clears between scenes.
  - name: Stress track
    aliases: [maximum stress, max stress, hit points, HP]
    text: >-
      Where you mark [[stress]]. Filling it causes an [[injury]]. By our ruling, its size is the
      higher of Brawn and Will, plus Resilience, less Fatigue.
  - name: Injury
    aliases: [injuries, wound, wounded]
    text: >-
      Lasting harm, from {{ rules.injuries.stress }} or more stress in one hit, or from filling or
      adding to a full [[stress track]]. Until treated, each widens your [[complication range]] by
      {{ rules.complications.per_injury }}.
  - name: Defeated
    aliases: [defeat, knocked out, unconscious, incapacitated]
    text: Out of the scene, after {{ rules.injuries.defeat }} injuries or too much [[Fatigue]].
  - name: Dying
    aliases: [bleeding out, death, dead, death save, killed, die, down, 0 hp]
    text: >-
      [[Defeated]] with more physical injuries than mental ones. Every turn closes with a roll of
      Challenge Dice, in a growing pool: {{ rules.injuries.deadly_effects }} or more effects kill you.
  - name: Fatigue
    aliases: [exhaustion, tired, unconscious]
    text: >-
      Exhaustion. Each point lowers your maximum stress by {{ rules.stress.per_fatigue }}. With no
      maximum left, more Fatigue knocks you out, and more after that kills you.

rulings:
  - id: stress-maximum
    name: The size of the stress track
    problem: The Basic Rules never say how long the stress track is.
    text: >-
      It is the higher of Brawn and Will, plus Resilience, less Fatigue. One track takes both
      physical and mental stress. You may override the figure on your sheet.
    reason: The community's Foundry VTT system for the game works it out this way.
  - id: injuries-per-hit
    name: Injuries from one hit
    problem: A big hit can fill the track and overflow it, which might count twice.
    text: >-
      Take one injury for {{ rules.injuries.stress }} or more stress, and one for filling the track
      or adding to a full one. That is two at most, or three with Intense. Overflow is dropped, and
      no stress means no injury. Injuries are of the hit's type, physical or mental.
    reason: Filling and overflowing are one event. Counted twice, one ordinary shot could fell an agent.
  - id: dying-roll
    name: The dying roll
    problem: The deadly effects might be needed on one roll, or might add up from turn to turn.
    text: They must come on one roll, so the first turn is safe.
    reason: The pool already grows each turn, and this gives friends time to reach you.
  - id: fatigue-clamp
    name: Fatigue and a full track
    problem: Fatigue can lower your maximum below the stress that you already have.
    text: >-
      Lower your stress to the new maximum, with no injury. With a maximum of nothing you are still
      conscious. Death takes a separate dose of Fatigue after you have passed out.
    reason: Injuries come from taking stress, and the rule gives collapse and death as two steps.
