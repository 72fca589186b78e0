# A dungeon that the GM has drawn. On mapped ground the dice make no obstacles: only the placed ones count.

title: Out of the Barrow King's tomb
summary: You have the crown. Its owner would like it back.
notes: The dead cannot cross into daylight. Whoever has the crown hears it whispering.
  Throw the crown down as Gold, and the King may stop for it. His guards will not.

game: old-school
players: fleeing
terrain: dungeon
mapped: yes
zones:
  - {from: 60, terrain: bumpy floor, mapped: yes}
obstacles:
  - {at: 20, name: Fallen pillar, known: yes}  # the party passed these two on the way in
  - {at: 31, name: Spike pit, known: yes, check: Roll under Dex or roll under Str, failure: {lose: 40 ft}}
  - {at: 43, name: Falling portcullis, text: "A chain rattles, and the bars start to come down."}
  - {at: 54, name: Bone pile}
  - {at: 68, name: Black stream}
  - {at: 77, name: Giant web}
goal: {at: 85, name: Daylight, known: yes}
contact: grab

figures:
  - name: Tuck
    side: fleeing
    icon: rogue
    at: 13
    movement: 120'
    body_save: 9
    speed_save: 7
    dex: 15
    skills: [hide 4-in-6]
    hides: no

  - name: Sefa
    side: fleeing
    icon: elf
    at: 13
    movement: 120'
    body_save: 9
    speed_save: 8
    dex: 14
    skills: [hide 3-in-6]
    hides: no

  - name: The Barrow King
    side: pursuing
    icon: zombie
    movement: 120'
    body_save: 1  # the dead never tire
    speed_save: 15
    skills: [notice 4-in-6, track 4-in-6]

  - name: Bone guard
    side: pursuing
    icon: skeleton
    mind: mindless
    count: 2
    at: 1
    movement: 120'
    body_save: 1
    speed_save: 17
