# The players chase one quick thief. In the alleys sight is short, so she can hide or slip away at a fork.

title: The cutpurse of Tanner's Row
summary: Stop, thief! Through the market and into the back alleys.
notes: Nix has the party's letter of credit in her boot. Her fence, Mother Sallow, waits in the cellar.

terrain: city streets
zones:
  - {from: 62, terrain: city alleys}
obstacles:
  - {at: 50, name: Crowd, check: Acrobatics 12 or Intimidation 8, text: "Market day: the street is packed solid."}
clock: {rounds: 10, name: Nix is through the cellar door}
goal: {at: 125, name: The fence's cellar}
contact: grab  # she gets a Speed save to wriggle free

figures:
  - name: Nix
    side: fleeing
    icon: cutpurse
    at: 22
    movement: 120'
    body_save: 11  # saves are numbers to reach on a d20
    speed_save: 7
    skills: {hide: +4, acrobatics: +4}

  - name: Brannoc
    side: pursuing
    icon: fighter
    at: 10
    movement: 120'
    body_save: 12
    speed_save: 14

  - name: Ysolde
    side: pursuing
    icon: ranger
    at: 9
    movement: 120'
    body_save: 12
    speed_save: 12
    skills: {notice: +2, track: +6}

  - name: Brother Odo
    side: pursuing
    icon: cleric
    at: 11
    movement: 90'
    body_save: 11
    speed_save: 16
    skills: {notice: +3}
