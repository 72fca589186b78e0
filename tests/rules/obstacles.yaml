# Worked examples of obstacles and the clock, in the form of worked.yaml. Every face listed is used.

- name: Auto takes the check with the lowest number to roll
  scenario:
    obstacles: [{at: 12, check: Athletics 13 or Acrobatics 15, failure: {stop: yes}}]
    figures:
      - {name: Hare, side: fleeing, at: 10, skills: {athletics: 1, acrobatics: 6}}
      - {name: Hound, side: pursuing}
  dice: 3 3 3 3  9   4 4 4 4  12   1
  expect: {Hare: {at: 22}, Hound: {at: 11}}

- name: Athletics serves for Climb, and Strength where there is neither
  scenario:
    obstacles: [{at: 11, check: Climb 15}]
    figures:
      - {name: Hare, side: fleeing, at: 10, skills: {athletics: 5}}
      - {name: Hound, side: pursuing, strength: 2, skills: {jump: 9}}
  dice: 3 3 3 3  10   4 4 4 4  12   1
  expect: {Hare: {at: 22}, Hound: {at: 13}}

- name: a door hinders the pursuers until one of them breaks it
  scenario:
    obstacles: [{at: 5, check: Strength 15, failure: {stop: yes}, breaks: yes, hinders: pursuing}]
    figures:
      - {name: Hare, side: fleeing, at: 3}
      - {name: Imp, side: pursuing, at: 2}
      - {name: Ogre, side: pursuing, at: 1, strength: 4}
      - {name: Hound, side: pursuing}
  dice: 5 5 5 5   3 3 3 3  14   3 3 3 3  11   2 2 2 2   1
  expect: {obstacles: [], Hare: {at: 23}, Imp: {at: 4}, Ogre: {at: 13}, Hound: {at: 8}}

- name: food holds a pursuer on its space for a turn
  scenario:
    obstacles: [{at: 5, chance: 3-in-6, failure: {held: 1}, hinders: pursuing}]
    figures: [{name: Hare, side: fleeing, at: 10}, {name: Hound, side: pursuing}]
  dice: 2 2 2 2   3 3 3 3  3   1     2 2 2 2   1     2 2 2 2   3 3 3 3   1
  rounds: 3
  expect: {Hare: {at: 34}, Hound: {at: 17, status: running}}

- name: the last pursuer turned back ends the chase
  scenario:
    obstacles: [{at: 5, check: Body save, failure: {out: yes}}]
    figures: [{name: Hare, side: fleeing, at: 10}, {name: Hound, side: pursuing}]
  dice: 2 2 2 2   3 3 3 3  13
  expect: {over: true, Hare: {status: escaped}, Hound: {at: 4, status: lost}}

- name: the clock runs out after the round's sight roll
  scenario:
    clock: {rounds: 2}
    figures: [{name: Hare, side: fleeing, at: 10}, {name: Hound, side: pursuing}]
  dice: 3 3 3 3   3 3 3 3   1     3 3 3 3   3 3 3 3   2
  rounds: 9
  expect: {round: 2, over: true, sight: 102, Hare: {status: escaped}, Hound: {status: running}}
