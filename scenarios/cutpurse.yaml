# The players chase one quick thief. In the alleys sight is short, so she can hide or slip away at a fork.

title: The cutpurse of Tanner's Row
summary: Stop, thief! Through the market and into the back alleys.
notes: Nix has the party's letter of credit in her boot. Her fence, Mother Sallow, waits in the cellar.

terrain: city streets
zones:
  - {from: 54, terrain: city alleys}
goal: {at: 119, name: The fence's cellar}
contact: grab  # she gets a Speed save to wriggle free

figures:
  - name: Nix
    side: fleeing
    icon: cutpurse
    at: 18
    movement: 120'
    body_save: 11  # saves are numbers to reach on a d20
    speed_save: 7
    skills: {hide: +6}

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
