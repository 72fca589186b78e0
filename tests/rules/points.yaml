# Worked examples of the chase in points, in the form of worked.yaml. Every face listed is used.

- name: points never go below 0 or carry over, and the rest of the party meets the next obstacle
  scenario:
    rules: points
    obstacles:
      - {name: Crowd, points: 1, check: Athletics 15}
      - {name: Wall, points: 3, check: Athletics 15 or Acrobatics 18}
      - {name: Roof, check: Acrobatics 15}
      - {name: Dock, check: Athletics 15}
    figures:
      - {name: Hare, side: fleeing}
      - {name: Imp, side: pursuing, skills: {athletics: 2}}
      - {name: Ogre, side: pursuing, skills: {athletics: 8}}
      - {name: Hound, side: pursuing, skills: {athletics: 2, acrobatics: 9}}
  dice: 3  17  9
  expect: {points: 1, over: false, Hare: {at: 2}, Imp: {at: 1}, Hound: {at: 1}}

- name: a natural 20 and a natural 1 move the result one step
  scenario:
    rules: points
    players: fleeing
    obstacles: [{name: Cliff, points: 9, check: Athletics 25}]
    clock: {rounds: 5}
    figures:
      - {name: Hare, side: fleeing, skills: {athletics: 5}}
      - {name: Vole, side: fleeing}
      - {name: Ogre, side: fleeing, skills: {athletics: 24}}
  dice: 20  20  1
  expect: {points: 3}

- name: the quarry is caught as soon as the party draws level
  scenario:
    rules: points
    lead: 0
    obstacles: [{name: Crowd, check: Athletics 10}, {name: Wall, check: Athletics 10}]
    figures: [{name: Hare, side: fleeing}, {name: Imp, side: pursuing}, {name: Hound, side: pursuing}]
  dice: 12
  expect: {over: true, Hare: {at: 1, status: caught}}

- name: a party that flees goes first, and is caught when the others draw level
  scenario:
    rules: points
    players: fleeing
    obstacles: [{name: Crowd, check: Athletics 10}, {name: Wall, check: Athletics 10}]
    figures: [{name: Hare, side: fleeing}, {name: Hound, side: pursuing}]
  dice: 9
  expect: {over: true, Hare: {at: 0, status: caught}, Hound: {at: 0}}

- name: with no other side, the clock has a round for each obstacle
  scenario:
    rules: points
    players: fleeing
    obstacles: [{name: Crowd, check: Athletics 10}, {name: Wall, check: Athletics 10}]
    figures: [{name: Hare, side: fleeing}]
  dice: 12   9
  rounds: 9
  expect: {round: 2, over: true, Hare: {at: 1, status: caught}}
