rulings:
  - id: outcome-bands
    name: What the three bands mean
    aliases: [results table, criticals, snake eyes]
    problem: The game announces a general table of results, and then leaves it out.
    text: >-
      A 10+ goes well, a 7–9 is mixed, and on a 6- the Keeper acts. Each Move's own text gives the
      details. There are no criticals.
    reason: Every rolled Move in the game uses these three bands, and no others.

  - id: distinct-picks
    name: Picking the same thing twice
    problem: Some results give several picks from a list, without saying whether one may repeat.
    text: Each pick is a different option.
    reason: A list is there to make you choose, and most of its options mean nothing a second time.

  - id: re-rolls
    name: How a re-roll works
    problem: Some Moves grant a re-roll, but none says what it costs or which result stands.
    text: Throw both dice again, and spend no more Ammo. The second result stands, even if it is worse.
    reason: It is still the same attempt, and keeping the second result makes it a gamble.

  - id: ignored-danger
    name: Ignoring a danger
    aliases: [doing nothing, do monsters attack]
    problem: Enemies never roll, so an Investigator who does nothing seems to be perfectly safe.
    text: >-
      If the Keeper announces a danger and it is ignored, the Keeper may make any Move that could
      replace a 6-.
    reason: Standing still must not beat every monster, and the warning keeps it fair.

  - id: scene-cut
    name: When to cut a Scene
    problem: A Clue or a Conflict must change the Scene, but the game does not say how soon.
    text: Cut once the Move or the fight has been resolved.
    reason: Otherwise a Search that earned several questions could end after the first answer.

  - id: conflict-span
    name: How long a Conflict lasts
    aliases: [once per conflict, once per encounter]
    problem: Some things happen once per Conflict and some once per encounter. Neither is given an end.
    text: They mean the same. Each begins when the enemy arrives, and ends when either side has lost or left.
    reason: The game uses both words for meeting an enemy, and one span is easier to track than two.

  - id: drive-experience
    name: Experience for a Drive
    problem: >-
      Each Drive reads as if it paid for every deed, while the End of Act pays once. Nothing says
      whether savings outlast a Chapter.
    text: A Drive pays once an Act. Unspent Experience is kept, from Chapter to Chapter too.
    reason: The End of Act is where Experience is counted, and the dearest advances need saving for.

  - id: raised-maximum
    name: When a maximum rises
    problem: >-
      Raising a Skill raises a maximum. The game does not say whether the current value follows, or
      whether you may buy several steps.
    text: Current Health or Sanity rises by the same amount. You may buy several steps at once.
    reason: Growing stronger should not leave you further from full Health than you were.

  - id: own-profession
    name: Buying a Move twice
    aliases: [multiclass, moves from other Professions]
    problem: Your Profession sets the Moves on offer, but nothing says whether one may be bought again.
    text: You may buy each of your Profession's Moves only once.
    reason: No Move says what a second copy of it would do.
