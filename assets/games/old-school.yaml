title: Old-school
blurb: "B/X and OSE: movement 120', five saves, 2-in-6"
place: 1
rules: [track]
rate: turn
save_names: [death, wands, paralysis, breath, spells]
skills: {sides: 6, under: true, edges: false}
abilities: {under: true, edges: false}
saves: {edges: false}
modifiers: {3: -3, 4: -2, 6: -1, 9: 0, 13: 1, 16: 2, 18: 3}
adds: {open doors: strength, open door: strength, force door: strength, force doors: strength}
skill_words: {athletics: climb, acrobatics: balance, stealth: hide, perception: notice, survival: track}
labels: {body_save: Death save, speed_save: Breath save, save_dc: "", track_dc: ""}
skills_hint: "The rules roll Hide, Notice and Track, each at 2-in-6. Type other chances as: notice 3-in-6, climb 87%."
check_hint: Open doors 2-in-6, roll under Dex, Climb 87% or save vs paralysis

# From each level up, in the order of `save_names`.
save_tables:
  fighter: {0: [14, 15, 16, 17, 18], 1: [12, 13, 14, 15, 16], 4: [10, 11, 12, 13, 14], 7: [8, 9, 10, 10, 12], 10: [6, 7, 8, 8, 10], 13: [4, 5, 6, 5, 8], 16: [2, 3, 4, 3, 6], 19: [2, 2, 2, 2, 4], 22: [2, 2, 2, 2, 2]}
  cleric: {0: [11, 12, 14, 16, 15], 5: [9, 10, 12, 14, 12], 9: [6, 7, 9, 11, 9], 13: [3, 5, 7, 8, 7]}
  magic-user: {0: [13, 14, 13, 16, 15], 6: [11, 12, 11, 14, 12], 11: [8, 9, 8, 11, 8]}
  thief: {0: [13, 14, 13, 16, 15], 5: [12, 13, 11, 14, 13], 9: [10, 11, 9, 12, 10], 13: [8, 9, 7, 10, 8]}
  dwarf: {0: [8, 9, 10, 13, 12], 4: [6, 7, 8, 10, 10], 7: [4, 5, 6, 7, 8], 10: [2, 3, 4, 4, 6]}
  halfling: {0: [8, 9, 10, 13, 12], 4: [6, 7, 8, 10, 10], 7: [4, 5, 6, 7, 8]}
  elf: {0: [12, 13, 13, 15, 15], 4: [10, 11, 11, 13, 12], 7: [8, 9, 9, 10, 10], 10: [6, 7, 8, 8, 8]}

# The saves, and each monster's movement, hit points, armour class and morale, are those of the Old-School Essentials
# SRD. The hound is its hunting dog, the bear its black bear, the spider its crab spider and the dragon its white one.
# The adventurers are of the first level. Scores, chances other than a thief's, and the other people are our own.
figures:
  - {name: Fighter, movement: 90', body_save: 12, wands_save: 13, paralysis_save: 14, speed_save: 15, spells_save: 16, hp: 7, ac: 4, str: 16, dex: 11, con: 13, int: 9, wis: 10, cha: 11}
  - {name: Magic-user, movement: 120', body_save: 13, wands_save: 14, paralysis_save: 13, speed_save: 16, spells_save: 15, hp: 3, ac: 9, str: 8, dex: 12, con: 10, int: 16, wis: 11, cha: 10}
  - {name: Cleric, movement: 90', body_save: 11, wands_save: 12, paralysis_save: 14, speed_save: 16, spells_save: 15, hp: 5, ac: 4, str: 12, dex: 9, con: 12, int: 10, wis: 16, cha: 12}
  - {name: Thief, movement: 120', body_save: 13, wands_save: 14, paralysis_save: 13, speed_save: 16, spells_save: 15, hp: 4, ac: 5, str: 10, dex: 16, con: 10, int: 12, wis: 9, cha: 12, skills: [climb 87%, hide 10%]}
  - {name: Dwarf, movement: 60', body_save: 8, wands_save: 9, paralysis_save: 10, speed_save: 13, spells_save: 12, hp: 8, ac: 4, str: 15, dex: 9, con: 15, int: 10, wis: 11, cha: 8}
  - {name: Elf, movement: 120', body_save: 12, wands_save: 13, paralysis_save: 13, speed_save: 15, spells_save: 15, hp: 5, ac: 6, str: 13, dex: 14, con: 9, int: 13, wis: 10, cha: 11, skills: [notice 3-in-6]}
  - {name: Halfling, movement: 90', body_save: 8, wands_save: 9, paralysis_save: 10, speed_save: 13, spells_save: 12, hp: 4, ac: 6, str: 9, dex: 15, con: 12, int: 10, wis: 11, cha: 12, skills: [hide 4-in-6]}
  - {name: Cutpurse, movement: 120', body_save: 13, wands_save: 14, paralysis_save: 13, speed_save: 16, spells_save: 15, hp: 3, ac: 7, morale: 6, dex: 14, skills: [climb 87%, hide 10%]}
  - {name: Guard, movement: 120', body_save: 12, wands_save: 13, paralysis_save: 14, speed_save: 15, spells_save: 16, hp: 4, ac: 6, morale: 8}
  - {name: Bandit, movement: 120', body_save: 13, wands_save: 14, paralysis_save: 13, speed_save: 16, spells_save: 15, hp: 4, ac: 6, morale: 8}
  - {name: Cultist, movement: 120', body_save: 11, wands_save: 12, paralysis_save: 14, speed_save: 16, spells_save: 15, hp: 4, ac: 9, morale: 10}
  - {name: Goblin, movement: 60', body_save: 14, wands_save: 15, paralysis_save: 16, speed_save: 17, spells_save: 18, hp: 3, ac: 6, morale: 7}
  - {name: Orc, movement: 120', body_save: 12, wands_save: 13, paralysis_save: 14, speed_save: 15, spells_save: 16, hp: 4, ac: 6, morale: 6}
  - {name: Ogre, movement: 90', body_save: 10, wands_save: 11, paralysis_save: 12, speed_save: 13, spells_save: 14, hp: 19, ac: 5, morale: 10, str: 18}
  - {name: Troll, movement: 120', body_save: 10, wands_save: 11, paralysis_save: 12, speed_save: 13, spells_save: 14, hp: 30, ac: 4, morale: 10, str: 18}
  - {name: Skeleton, movement: 60', body_save: 12, wands_save: 13, paralysis_save: 14, speed_save: 15, spells_save: 16, hp: 4, ac: 7, morale: 12, tireless: yes}
  - {name: Zombie, movement: 60', body_save: 12, wands_save: 13, paralysis_save: 14, speed_save: 15, spells_save: 16, hp: 9, ac: 8, morale: 12, tireless: yes}
  - {name: Wolf, movement: 180', body_save: 12, wands_save: 13, paralysis_save: 14, speed_save: 15, spells_save: 16, hp: 11, ac: 7, morale: 6, skills: [track 4-in-6, notice 3-in-6]}
  - {name: Hound, movement: 180', body_save: 12, wands_save: 13, paralysis_save: 14, speed_save: 15, spells_save: 16, hp: 6, ac: 7, morale: 10, skills: [track 5-in-6, notice 3-in-6]}
  - {name: Bear, movement: 120', body_save: 12, wands_save: 13, paralysis_save: 14, speed_save: 15, spells_save: 16, hp: 18, ac: 6, morale: 7, str: 18, skills: [track 3-in-6]}
  - {name: Giant spider, movement: 120', body_save: 12, wands_save: 13, paralysis_save: 14, speed_save: 15, spells_save: 16, hp: 9, ac: 7, morale: 7, skills: [hide 4-in-6, climb 6-in-6]}
  - {name: Horse, movement: 240', body_save: 12, wands_save: 13, paralysis_save: 14, speed_save: 15, spells_save: 16, hp: 9, ac: 7, morale: 7}
  - {name: Rider, movement: 240', body_save: 12, wands_save: 13, paralysis_save: 14, speed_save: 15, spells_save: 16, hp: 4, ac: 6, morale: 9}
  - {name: Young dragon, movement: 240', body_save: 10, wands_save: 11, paralysis_save: 12, speed_save: 13, spells_save: 14, hp: 27, ac: 3, morale: 8, str: 18, flies: yes}
  - {name: Mule, movement: 120', body_save: 14, wands_save: 15, paralysis_save: 16, speed_save: 17, spells_save: 18, hp: 9, ac: 7, morale: 8}
  - {name: Warhorse, movement: 120', body_save: 12, wands_save: 13, paralysis_save: 14, speed_save: 15, spells_save: 16, hp: 13, ac: 7, morale: 9}
  - {name: Draft horse, movement: 90', body_save: 12, wands_save: 13, paralysis_save: 14, speed_save: 15, spells_save: 16, hp: 13, ac: 7, morale: 6}
  - {name: Camel, movement: 150', body_save: 12, wands_save: 13, paralysis_save: 14, speed_save: 15, spells_save: 16, hp: 9, ac: 7, morale: 7}
  - {name: Griffon, icon: flier, mind: beast, size: large, movement: 360', body_save: 10, wands_save: 11, paralysis_save: 12, speed_save: 13, spells_save: 14, hp: 31, ac: 5, morale: 8, flies: yes}
  - {name: Dire wolf, movement: 150', body_save: 12, wands_save: 13, paralysis_save: 14, speed_save: 15, spells_save: 16, hp: 19, ac: 6, morale: 8, skills: [track 4-in-6, notice 3-in-6]}

obstacles:
  - {like: Rations}
  - {like: Gold}
  - {like: Spiked door, check: Open doors 2-in-6}
  - {like: Burning oil, check: Save vs breath, failure: {damage: 1d8, stop: yes}}
  - {like: Caltrops, check: Roll under Dex}
  - {like: Web, check: Save vs paralysis}
  - {like: Overturned cart, check: Roll under Dex or roll under Str}
  - {like: Ball bearings, name: Marbles, check: Roll under Dex}
  - {like: Grease, check: Roll under Dex}
  - {like: Tripwire, check: Notice 2-in-6}
  - {like: Smoke, check: Save vs poison}
  - {like: Locked gate, check: Open doors 1-in-6 or Climb 2-in-6}
  - {like: Gap between roofs, check: Roll under Str or roll under Dex}
  - {like: High wall, check: Climb 2-in-6}
  - {like: Crowd, check: Roll under Str or roll under Cha}
  - {like: Ice, check: Roll under Dex}

# What Shoot, Cast and Other offer. The first of each kind is the one that opens.

deeds:
  # A spell that lasts for turns outlasts the chase, so it puts a foe out or is counted down from 99 rounds.
  - {kind: spell, name: Sleep, range: 240 ft, suits: [thinkers, beasts], targets: 4, effect: {out: yes}, leaves: Asleep}
  - {kind: spell, name: Haste, range: 240 ft, helps: yes, targets: 24, effect: {condition: faster for 99 rounds}}
  - {kind: spell, name: Web, range: 10 ft, targets: 3, effect: {out: yes}, leaves: Webbed}
  - {kind: spell, name: Hold person, range: 180 ft, suits: thinkers, save: vs spells, targets: 4, effect: {out: yes}, leaves: Paralysed}
  - {kind: spell, name: Charm person, range: 120 ft, suits: thinkers, save: vs spells, effect: {out: yes}, leaves: Charmed}
  - {kind: spell, name: Fly, helps: yes, effect: {condition: flies and movement 360 ft for 99 rounds}}
  - {kind: spell, name: Magic missile, range: 150 ft, effect: {damage: 1d6+1}}
  - {kind: spell, name: Fire ball, range: 240 ft, save: vs spells, targets: 4, effect: {damage: 5d6}, otherwise: {damage: half of 5d6}}
  - {kind: spell, name: Turn undead, suits: mindless, targets: 4, effect: {out: yes}, leaves: Turned}

conditions:
  - {name: Entangled, effect: {condition: held for 2 rounds}}
  - {name: Paralysed, effect: {condition: held for 99 rounds}}
