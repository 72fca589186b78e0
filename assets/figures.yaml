# Ready-made figures for a new chase. Each has three sets of numbers: `old_school` saves are numbers to reach
# on a d20, and `d20` saves are bonuses. Those two share the keys below them, and `fifth` stands alone, with
# the numbers of the SRD 5.2 where it has the creature (see bestiary.csv for its licence).
#
# Old-school saves are those of B/X against death and against breath: of a first-level character, or of the level
# at which the monster saves. Monsters move as they do there, and the dragon flies.

- name: Fighter
  icon: fighter
  old_school: {movement: 90', body_save: 12, speed_save: 15}
  d20: {speed: 20, body_save: +4, speed_save: +1}
  fifth: {speed: 30, str: +3, dex: +1, con: +2, initiative: +1, body_save: +4, skills: [athletics +5, perception +2]}
  skills: {notice: +1, climb: +4, jump: +4, ride: +4, swim: +2, endurance: +4}
  strength: +3
  initiative: +1

- name: Wizard
  icon: wizard
  old_school: {movement: 120', body_save: 13, speed_save: 16}
  d20: {speed: 30, body_save: +1, speed_save: +2}
  fifth: {speed: 30, str: -1, dex: +2, con: +1, wis: +1, initiative: +2, skills: [arcana +5]}
  skills: {notice: +3, bluff: +2, balance: +1}
  strength: -1
  initiative: +2

- name: Cleric
  icon: cleric
  old_school: {movement: 90', body_save: 11, speed_save: 16}
  d20: {speed: 20, body_save: +4, speed_save: +1}
  fifth: {speed: 30, str: +1, con: +2, wis: +3, skills: [insight +5]}
  skills: {notice: +4, ride: +1, endurance: +3}
  strength: +1
  initiative: +0

- name: Rogue
  icon: rogue
  old_school: {movement: 120', body_save: 13, speed_save: 16}
  d20: {speed: 30, body_save: +1, speed_save: +6}
  fifth: {speed: 30, dex: +3, con: +1, wis: +1, initiative: +3, speed_save: +5, skills: [acrobatics +5, stealth +7, perception +3]}
  skills: {hide: +7, notice: +5, tumble: +6, balance: +5, climb: +4, bluff: +4}
  strength: +0
  initiative: +3
  stunt: tumble

- name: Ranger
  icon: ranger
  old_school: {movement: 120', body_save: 12, speed_save: 15}
  d20: {speed: 30, body_save: +4, speed_save: +5}
  fifth: {speed: 30, str: +1, dex: +3, con: +1, wis: +2, initiative: +3, speed_save: +5, skills: [athletics +3, stealth +5, perception +4, survival +4]}
  skills: {notice: +6, track: +7, hide: +5, climb: +3, swim: +3, endurance: +4}
  strength: +2
  initiative: +3

- name: Dwarf
  icon: dwarf
  old_school: {movement: 60', body_save: 8, speed_save: 13}
  d20: {speed: 20, body_save: +6, speed_save: +1}
  fifth: {speed: 30, str: +3, con: +3, wis: +1, body_save: +5, skills: [athletics +5]}
  skills: {notice: +2, climb: +3, endurance: +6}
  strength: +3
  initiative: +0

- name: Elf
  icon: elf
  old_school: {movement: 120', body_save: 12, speed_save: 15}
  d20: {speed: 30, body_save: +1, speed_save: +5}
  fifth: {speed: 30, dex: +3, con: +1, wis: +1, initiative: +3, skills: [acrobatics +5, perception +3]}
  skills: {notice: +6, track: +3, hide: +5, balance: +5, jump: +2}
  strength: +0
  initiative: +3

- name: Halfling
  icon: halfling
  old_school: {movement: 90', body_save: 8, speed_save: 13}
  d20: {speed: 20, body_save: +2, speed_save: +6}
  fifth: {speed: 30, str: -1, dex: +3, con: +1, wis: +1, initiative: +3, speed_save: +5, skills: [acrobatics +5, stealth +5]}
  skills: {hide: +9, notice: +3, tumble: +5, climb: +3, bluff: +3}
  strength: -1
  initiative: +3
  stunt: tumble

- name: Cutpurse
  icon: cutpurse
  old_school: {movement: 120', body_save: 13, speed_save: 16}
  d20: {speed: 30, body_save: +0, speed_save: +5}
  fifth: {speed: 30, dex: +3, wis: +1, initiative: +3, skills: [acrobatics +5, stealth +5]}
  skills: {hide: +5, notice: +3, tumble: +4, climb: +3, bluff: +4}
  strength: +0
  initiative: +3
  stunt: tumble

- name: Guard
  icon: guard
  old_school: {movement: 120', body_save: 12, speed_save: 15}
  d20: {speed: 30, body_save: +3, speed_save: +0}
  fifth: {speed: 30, str: +1, dex: +1, con: +1, initiative: +1, skills: [perception +2]}
  skills: {notice: +2, track: +1, endurance: +2}
  strength: +1
  initiative: +0

- name: Bandit
  icon: bandit
  old_school: {movement: 120', body_save: 13, speed_save: 16}
  d20: {speed: 30, body_save: +2, speed_save: +2}
  fifth: {speed: 30, dex: +1, con: +1, initiative: +1}
  skills: {hide: +3, notice: +1, track: +2, ride: +2, bluff: +2}
  strength: +1
  initiative: +1

- name: Cultist
  icon: cultist
  old_school: {movement: 120', body_save: 11, speed_save: 16}
  d20: {speed: 30, body_save: +1, speed_save: +1}
  fifth: {speed: 30, dex: +1, initiative: +1, skills: [deception +2]}
  skills: {hide: +3, notice: +1, bluff: +4, endurance: +2}
  strength: +0
  initiative: +1

- name: Goblin
  icon: goblin
  old_school: {movement: 60', body_save: 14, speed_save: 17}
  d20: {speed: 30, body_save: +1, speed_save: +3}
  fifth: {speed: 30, str: -1, dex: +2, wis: -1, initiative: +2, skills: [stealth +6]}
  skills: {hide: +6, notice: +2, track: +1, tumble: +3, ride: +4}
  strength: -1
  initiative: +2

- name: Orc
  icon: orc
  old_school: {movement: 120', body_save: 12, speed_save: 15}
  d20: {speed: 30, body_save: +4, speed_save: +0}
  fifth: {speed: 30, str: +3, dex: +1, con: +3, initiative: +1}
  skills: {notice: +1, track: +2, jump: +3, endurance: +4}
  strength: +3
  initiative: +0

- name: Ogre
  icon: ogre
  old_school: {movement: 90', body_save: 10, speed_save: 13}
  d20: {speed: 40, body_save: +6, speed_save: +0}
  fifth: {speed: 40, str: +4, dex: -1, con: +3, wis: -2, initiative: -1}
  skills: {hide: -4, notice: +1, climb: +4, endurance: +5}
  strength: +5
  initiative: -1

- name: Troll
  icon: troll
  old_school: {movement: 120', body_save: 10, speed_save: 13}
  d20: {speed: 30, body_save: +9, speed_save: +3}
  fifth: {speed: 30, str: +4, dex: +1, con: +5, wis: -1, initiative: +1, skills: [perception +5]}
  skills: {hide: -2, notice: +4, track: +5, climb: +5, swim: +4, endurance: +8}
  strength: +6
  initiative: +2

- name: Skeleton
  # The dead all but never tire, hence the Body saves.
  icon: skeleton
  old_school: {movement: 60', body_save: 2, speed_save: 15}
  d20: {speed: 30, body_save: +13, speed_save: +1}
  fifth: {speed: 30, dex: +3, con: +2, wis: -1, initiative: +3}
  skills: {endurance: +10, swim: -4}
  strength: +1
  initiative: +3

- name: Zombie
  icon: zombie
  old_school: {movement: 60', body_save: 2, speed_save: 15}
  d20: {speed: 20, body_save: +13, speed_save: -2}
  fifth: {speed: 20, str: +1, dex: -2, con: +3, wis: -2, initiative: -2}
  skills: {notice: -2, endurance: +10, balance: -2}
  strength: +2
  initiative: -2

- name: Wolf
  icon: wolf
  old_school: {movement: 180', body_save: 12, speed_save: 15}
  d20: {speed: 50, body_save: +5, speed_save: +5}
  fifth: {speed: 40, str: +2, dex: +2, con: +1, wis: +1, initiative: +2, skills: [perception +5, stealth +4]}
  skills: {notice: +3, track: +5, hide: +2, jump: +3, endurance: +4}
  strength: +1
  initiative: +2

- name: Hound
  icon: hound
  old_school: {movement: 150', body_save: 12, speed_save: 15}
  d20: {speed: 40, body_save: +4, speed_save: +4}
  fifth: {speed: 40, str: +1, dex: +2, con: +1, wis: +1, initiative: +2, skills: [perception +5]}
  skills: {notice: +5, track: +8, jump: +4, swim: +3}
  strength: +1
  initiative: +2

- name: Bear
  icon: bear
  old_school: {movement: 120', body_save: 12, speed_save: 15}
  d20: {speed: 40, body_save: +7, speed_save: +3}
  fifth: {speed: 40, str: +3, dex: +1, con: +2, wis: +1, initiative: +1, skills: [perception +3]}
  skills: {hide: -2, notice: +3, track: +5, climb: +4, swim: +6}
  strength: +6
  initiative: +1

- name: Giant spider
  icon: spider
  old_school: {movement: 120', body_save: 12, speed_save: 15}
  d20: {speed: 30, body_save: +3, speed_save: +5}
  fifth: {speed: 30, str: +2, dex: +3, con: +1, initiative: +3, skills: [perception +4, stealth +7]}
  skills: {hide: +7, notice: +4, climb: +10, balance: +8, jump: +4}
  strength: +1
  initiative: +3
  stunt: climb

- name: Horse
  icon: horse
  old_school: {movement: 240', body_save: 12, speed_save: 15}
  d20: {speed: 60, body_save: +5, speed_save: +3}
  fifth: {speed: 60, str: +3, dex: +1, con: +1, initiative: +1}
  skills: {hide: -4, notice: +3, jump: +6, endurance: +5}
  strength: +3
  initiative: +1
  run: yes

- name: Rider
  icon: rider
  old_school: {movement: 210', body_save: 12, speed_save: 15}
  d20: {speed: 50, body_save: +5, speed_save: +2}
  fifth: {speed: 60, str: +1, dex: +1, con: +1, initiative: +1, skills: [animal handling +2, perception +2]}
  skills: {hide: -4, notice: +2, track: +2, ride: +6, jump: +4, endurance: +4}
  strength: +3
  initiative: +1
  run: yes

- name: Young dragon
  icon: dragon
  old_school: {movement: 240', body_save: 10, speed_save: 13}
  d20: {speed: 60, body_save: +8, speed_save: +5}
  fifth: {speed: 80, str: +6, con: +5, speed_save: +4, skills: [perception +8, stealth +4]}
  skills: {hide: -2, notice: +8, track: +4, jump: +10, bluff: +5, endurance: +6}
  strength: +6
  initiative: +2
