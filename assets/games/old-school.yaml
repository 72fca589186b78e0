title: Old-school
blurb: B/X and Old-School Essentials, with movement such as 120' (40'), five saves, and chances such as 2-in-6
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

figures:
  - {name: Fighter, movement: 90', body_save: 12, speed_save: 15, skills: {notice: +1, climb: +4, jump: +4, ride: +4, swim: +2, endurance: +4}, strength: +3, initiative: +1}
  - {name: Wizard, movement: 120', body_save: 13, speed_save: 16, skills: {notice: +3, bluff: +2, balance: +1}, strength: -1, initiative: +2}
  - {name: Cleric, movement: 90', body_save: 11, speed_save: 16, skills: {notice: +4, ride: +1, endurance: +3}, strength: +1, initiative: +0}
  - {name: Rogue, movement: 120', body_save: 13, speed_save: 16, skills: {hide: +7, notice: +5, tumble: +6, balance: +5, climb: +4, bluff: +4}, strength: +0, initiative: +3, stunt: tumble}
  - {name: Ranger, movement: 120', body_save: 12, speed_save: 15, skills: {notice: +6, track: +7, hide: +5, climb: +3, swim: +3, endurance: +4}, strength: +2, initiative: +3}
  - {name: Dwarf, movement: 60', body_save: 8, speed_save: 13, skills: {notice: +2, climb: +3, endurance: +6}, strength: +3, initiative: +0}
  - {name: Elf, movement: 120', body_save: 12, speed_save: 15, skills: {notice: +6, track: +3, hide: +5, balance: +5, jump: +2}, strength: +0, initiative: +3}
  - {name: Halfling, movement: 90', body_save: 8, speed_save: 13, skills: {hide: +9, notice: +3, tumble: +5, climb: +3, bluff: +3}, strength: -1, initiative: +3, stunt: tumble}
  - {name: Cutpurse, movement: 120', body_save: 13, speed_save: 16, skills: {hide: +5, notice: +3, tumble: +4, climb: +3, bluff: +4}, strength: +0, initiative: +3, stunt: tumble}
  - {name: Guard, movement: 120', body_save: 12, speed_save: 15, skills: {notice: +2, track: +1, endurance: +2}, strength: +1, initiative: +0}
  - {name: Bandit, movement: 120', body_save: 13, speed_save: 16, skills: {hide: +3, notice: +1, track: +2, ride: +2, bluff: +2}, strength: +1, initiative: +1}
  - {name: Cultist, movement: 120', body_save: 11, speed_save: 16, skills: {hide: +3, notice: +1, bluff: +4, endurance: +2}, strength: +0, initiative: +1}
  - {name: Goblin, movement: 60', body_save: 14, speed_save: 17, skills: {hide: +6, notice: +2, track: +1, tumble: +3, ride: +4}, strength: -1, initiative: +2}
  - {name: Orc, movement: 120', body_save: 12, speed_save: 15, skills: {notice: +1, track: +2, jump: +3, endurance: +4}, strength: +3, initiative: +0}
  - {name: Ogre, movement: 90', body_save: 10, speed_save: 13, skills: {hide: -4, notice: +1, climb: +4, endurance: +5}, strength: +5, initiative: -1}
  - {name: Troll, movement: 120', body_save: 10, speed_save: 13, skills: {hide: -2, notice: +4, track: +5, climb: +5, swim: +4, endurance: +8}, strength: +6, initiative: +2}
  - {name: Skeleton, movement: 60', body_save: 2, speed_save: 15, skills: {endurance: +10, swim: -4}, strength: +1, initiative: +3}
  - {name: Zombie, movement: 60', body_save: 2, speed_save: 15, skills: {notice: -2, endurance: +10, balance: -2}, strength: +2, initiative: -2}
  - {name: Wolf, movement: 180', body_save: 12, speed_save: 15, skills: {notice: +3, track: +5, hide: +2, jump: +3, endurance: +4}, strength: +1, initiative: +2}
  - {name: Hound, movement: 150', body_save: 12, speed_save: 15, skills: {notice: +5, track: +8, jump: +4, swim: +3}, strength: +1, initiative: +2}
  - {name: Bear, movement: 120', body_save: 12, speed_save: 15, skills: {hide: -2, notice: +3, track: +5, climb: +4, swim: +6}, strength: +6, initiative: +1}
  - {name: Giant spider, movement: 120', body_save: 12, speed_save: 15, skills: {hide: +7, notice: +4, climb: +10, balance: +8, jump: +4}, strength: +1, initiative: +3, stunt: climb}
  - {name: Horse, movement: 240', body_save: 12, speed_save: 15, skills: {hide: -4, notice: +3, jump: +6, endurance: +5}, strength: +3, initiative: +1, run: yes}
  - {name: Rider, movement: 210', body_save: 12, speed_save: 15, skills: {hide: -4, notice: +2, track: +2, ride: +6, jump: +4, endurance: +4}, strength: +3, initiative: +1, run: yes}
  - {name: Young dragon, movement: 240', body_save: 10, speed_save: 13, skills: {hide: -2, notice: +8, track: +4, jump: +10, bluff: +5, endurance: +6}, strength: +6, initiative: +2}

obstacles:
  - like: Rations
  - like: Gold
  - like: Spiked door
  - like: Burning oil
  - like: Caltrops
  - like: Web
  - like: Overturned cart
  - like: Ball bearings
  - like: Grease
  - like: Tripwire
  - like: Smoke
  - like: Locked gate
  - like: Gap between roofs
  - like: High wall
  - like: Crowd
  - like: Ice

# What Shoot, Cast and Other offer. The first of each kind is the one that opens.

deeds: []

conditions: []
