# A long lead in poor sight. The quarry never hides, so the hunt turns on tracking her at each fork.

title: The witch of Sallow Fen
summary: Follow a bobbing lantern into the mist, and keep the trail.
notes: Mother Eel has the miller's name in a jar. At dawn it is hers for good.

game: old-school
terrain: low hills
weather: light mist
zones:
  - {from: 35, terrain: swamp}
obstacles:
  - {at: 48, name: Sinkhole, check: Swim 4-in-6 or roll under Str, hinders: pursuing, text: "The path ends in black water."}
clock: {rounds: 10, name: Dawn breaks}
goal: {at: 120, name: The hut on stilts}

figures:
  - name: Mother Eel
    side: fleeing
    icon: cultist
    at: 17
    movement: 120'
    body_save: 11
    speed_save: 6
    hides: no

  - name: Ysolde
    side: pursuing
    icon: ranger
    at: 1
    movement: 120'
    body_save: 12
    speed_save: 12
    skills: [notice 3-in-6, track 3-in-6]  # on a failure the pursuers must guess the way, or split up

  - name: Biscuit
    side: pursuing
    icon: hound
    mind: beast
    at: 2
    movement: 120'
    body_save: 10
    speed_save: 11
    skills: [notice 3-in-6, track 4-in-6]

  - name: Brannoc
    side: pursuing
    icon: fighter
    movement: 120'
    body_save: 12
    speed_save: 14
