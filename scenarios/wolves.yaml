# The players flee from something faster than they are, with a safe place to make for.

title: The wolves of Harrow Wood
summary: The pack has your scent, and the lodge is a long way off.
notes: The wolves are starving. Drop Rations, and some may stop to eat. Hurt one, and roll their morale.

game: old-school
players: fleeing
terrain: light forest
zones:
  - {from: 55, terrain: heavy forest, known: yes}
goal: {at: 85, name: The woodcutters' lodge, known: yes}  # known: on the table view from the start
contact: grab

figures:
  - name: Ysolde
    side: fleeing
    icon: ranger
    at: 19
    movement: 120'
    body_save: 12
    speed_save: 10
    skills: [hide 3-in-6]
    hides: no  # Auto runs on; the player can still choose to hide

  - name: Maelis
    side: fleeing
    icon: wizard
    at: 20
    movement: 120'
    body_save: 12
    speed_save: 11
    hides: no

  - name: Tuck
    side: fleeing
    icon: rogue
    at: 19
    movement: 120'
    body_save: 13
    speed_save: 9
    skills: [hide 4-in-6]
    hides: no

  - &wolf  # the figures below start from this one
    name: Old Greymuzzle
    side: pursuing
    icon: wolf
    mind: beast  # food tempts it, and gold does not
    at: 2
    movement: 150'
    body_save: 12
    speed_save: 12
    skills: [notice 3-in-6, track 4-in-6]
    morale: 8

  - {<<: *wolf, name: Wolf, count: 2, at: 0}
