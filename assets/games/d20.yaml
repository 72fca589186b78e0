title: d20 / 3.5
blurb: "3.5 and Pathfinder 1: speed 30 ft, Reflex, Tumble"
place: 3
rate: speed
save_names: [fortitude, reflex, will]
save_dc: 15
rules: [track, points]
skills: {edges: false}
abilities: {edges: false}
saves: {edges: false}
skill_words: {athletics: climb, acrobatics: tumble, stealth: hide, perception: spot, animal handling: ride, deception: bluff, intimidation: intimidate, persuasion: diplomacy, crafting: search, medicine: heal, performance: perform, society: sense motive, thievery: open lock}
labels: {body_save: Fortitude, speed_save: Reflex, morale: "", scale: ""}
skills_hint: "Type skills as: tumble +5, hide +2, spot +4."
check_hint: Climb 13 or Reflex save 15

# The goblin, orc, ogre, troll, zombie, wolf, hound (a riding dog), bear (brown) and horse (light) have the speed, hit
# points, armour class, saves, Strength and initiative of the 3.5 SRD. The zombie cannot run, so its 30 ft is 20 here.
# The other figures, and the skills that the SRD does not list, are our own.
figures:
  - {name: Fighter, speed: 20, hp: 12, ac: 17, body_save: +4, speed_save: +1, skills: {notice: +1, climb: +4, jump: +4, ride: +4, swim: +2, endurance: +4}, strength: +3, initiative: +1}
  - {name: Wizard, speed: 30, hp: 5, ac: 12, body_save: +1, speed_save: +2, skills: {notice: +3, bluff: +2, balance: +1}, strength: -1, initiative: +2}
  - {name: Cleric, speed: 20, hp: 10, ac: 16, body_save: +4, speed_save: +1, skills: {notice: +4, ride: +1, endurance: +3}, strength: +1, initiative: +0}
  - {name: Rogue, speed: 30, hp: 7, ac: 15, body_save: +1, speed_save: +6, skills: {hide: +7, notice: +5, tumble: +6, balance: +5, climb: +4, bluff: +4}, strength: +0, initiative: +3, stunt: tumble}
  - {name: Ranger, speed: 30, hp: 10, ac: 15, body_save: +4, speed_save: +5, skills: {notice: +6, track: +7, hide: +5, climb: +3, swim: +3, endurance: +4}, strength: +2, initiative: +3}
  - {name: Dwarf, speed: 20, hp: 14, ac: 16, body_save: +6, speed_save: +1, skills: {notice: +2, climb: +3, endurance: +6}, strength: +3, initiative: +0}
  - {name: Elf, speed: 30, hp: 7, ac: 15, body_save: +1, speed_save: +5, skills: {notice: +6, track: +3, hide: +5, balance: +5, jump: +2}, strength: +0, initiative: +3}
  - {name: Halfling, speed: 20, hp: 7, ac: 16, body_save: +2, speed_save: +6, skills: {hide: +9, notice: +3, tumble: +5, climb: +3, bluff: +3}, strength: -1, initiative: +3, stunt: tumble}
  - {name: Cutpurse, speed: 30, hp: 6, ac: 15, body_save: +0, speed_save: +5, skills: {hide: +5, notice: +3, tumble: +4, climb: +3, bluff: +4}, strength: +0, initiative: +3, stunt: tumble}
  - {name: Guard, speed: 30, hp: 6, ac: 15, body_save: +3, speed_save: +0, skills: {notice: +2, track: +1, endurance: +2}, strength: +1, initiative: +0}
  - {name: Bandit, speed: 30, hp: 5, ac: 13, body_save: +2, speed_save: +2, skills: {hide: +3, notice: +1, track: +2, ride: +2, bluff: +2}, strength: +1, initiative: +1}
  - {name: Cultist, speed: 30, hp: 5, ac: 12, body_save: +1, speed_save: +1, skills: {hide: +3, notice: +1, bluff: +4, endurance: +2}, strength: +0, initiative: +1}
  - {name: Goblin, speed: 30, hp: 5, ac: 15, body_save: +3, speed_save: +1, will_save: -1, skills: {hide: +5, notice: +2, track: +1, tumble: +3, ride: +4}, strength: +0, initiative: +1}
  - {name: Orc, speed: 30, hp: 5, ac: 13, body_save: +3, speed_save: +0, will_save: -2, skills: {notice: +1, track: +2, jump: +3, endurance: +4}, strength: +3, initiative: +0}
  - {name: Ogre, speed: 30, hp: 29, ac: 16, body_save: +6, speed_save: +0, will_save: +1, skills: {hide: -4, notice: +2, climb: +5, endurance: +5}, strength: +5, initiative: -1}
  - {name: Troll, speed: 30, hp: 63, ac: 16, body_save: +11, speed_save: +4, will_save: +3, skills: {hide: -2, notice: +6, track: +5, climb: +5, swim: +4, endurance: +8}, strength: +6, initiative: +2}
  - {name: Skeleton, tireless: yes, speed: 30, hp: 6, ac: 15, body_save: +0, speed_save: +1, skills: {endurance: +10, swim: -4}, strength: +1, initiative: +3}
  - {name: Zombie, tireless: yes, speed: 20, hp: 16, ac: 11, body_save: +0, speed_save: -1, will_save: +3, skills: {notice: -2, endurance: +10, balance: -2}, strength: +1, initiative: -1}
  - {name: Wolf, speed: 50, hp: 13, ac: 14, body_save: +5, speed_save: +5, will_save: +1, skills: {notice: +3, track: +5, hide: +2, jump: +3, endurance: +4}, strength: +1, initiative: +2}
  - {name: Hound, speed: 40, hp: 13, ac: 16, body_save: +5, speed_save: +5, will_save: +1, skills: {notice: +5, track: +5, jump: +8, swim: +3}, strength: +2, initiative: +2}
  - {name: Bear, speed: 40, hp: 51, ac: 15, body_save: +9, speed_save: +6, will_save: +3, skills: {hide: -2, notice: +7, track: +5, climb: +4, swim: +12}, strength: +8, initiative: +1}
  - {name: Giant spider, speed: 30, hp: 22, ac: 14, body_save: +3, speed_save: +5, skills: {hide: +7, notice: +4, climb: +10, balance: +8, jump: +4}, strength: +1, initiative: +3, stunt: climb}
  - {name: Horse, speed: 60, hp: 19, ac: 13, body_save: +5, speed_save: +4, will_save: +2, skills: {hide: -4, notice: +4, jump: +6, endurance: +5}, strength: +2, initiative: +1, run: yes}
  - {name: Rider, speed: 50, hp: 6, ac: 15, body_save: +5, speed_save: +2, skills: {hide: -4, notice: +2, track: +2, ride: +6, jump: +4, endurance: +4}, strength: +3, initiative: +1, run: yes}
  - {name: Young dragon, flies: yes, speed: 60, hp: 123, ac: 21, body_save: +8, speed_save: +5, skills: {hide: -2, notice: +8, track: +4, jump: +10, bluff: +5, endurance: +6}, strength: +6, initiative: +2}

obstacles:
  - {like: Rations, check: Will save 11}
  - {like: Gold, check: Will save 11}
  - {like: Spiked door}
  - {like: Burning oil, check: Reflex save 15, failure: {damage: 1d3, stop: yes}}
  - {like: Caltrops, check: Reflex save 15, failure: {damage: 1, lose: 60 ft}}
  - {like: Web, check: Reflex save 13}
  - {like: Overturned cart, check: Jump 12 or Tumble 12}
  - {like: Ball bearings, name: Marbles, check: Reflex save 15}
  - {like: Grease, check: Reflex save 11}
  - {like: Tripwire, check: Spot 13}
  - {like: Smoke, check: Fortitude save 15}
  - {like: Locked gate}
  - {like: Gap between roofs, check: Jump 13}
  - {like: High wall}
  - {like: Crowd, check: Strength 12 or Intimidate 10}
  - {like: Ice}

# What Shoot, Cast and Other offer. The first of each kind is the one that opens.

deeds:
  # The DC and the rounds are those of a caster of about fifth level.
  - {kind: spell, name: Sleep, suits: [thinkers, beasts], save: Will 14, targets: 4, effect: {out: yes}, leaves: Asleep}
  - {kind: spell, name: Haste, helps: yes, targets: 5, effect: {condition: faster for 5 rounds}}
  - {kind: spell, name: Slow, save: Will 16, targets: 5, effect: {condition: slower for 5 rounds}}
  - {kind: spell, name: Web, save: Reflex 15, again: Strength 20, targets: 3, effect: {condition: held for 99 rounds}}
  - {kind: spell, name: Hold Person, suits: thinkers, save: Will 16, again: yes, effect: {condition: held for 5 rounds}}
  - {kind: spell, name: Fly, helps: yes, effect: {condition: flies and speed 60 ft for 50 rounds}}
  - {kind: spell, name: Grease, save: Reflex 14, targets: 2, effect: {prone: yes}}
  - {kind: spell, name: Magic Missile, effect: {damage: 3d4+3}}
  - {kind: spell, name: Fireball, save: Reflex 16, targets: 4, effect: {damage: 5d6}, otherwise: {damage: half of 5d6}}

conditions:
  - {name: Dazed, effect: {held: 1}}
  - {name: Entangled, effect: {condition: slower for 3 rounds}}
  - {name: Paralyzed, effect: {condition: held for 5 rounds}}
  - {name: Sickened, effect: {condition: -2 for 3 rounds}}
