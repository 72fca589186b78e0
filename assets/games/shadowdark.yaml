title: Shadowdark
blurb: Movement such as near, and six stats that make every check
place: 5
like: fifth
rate: near
save_dc: 12
rules: [track]
save_names: []
has_skills: false
labels: {body_save: "", speed_save: "", skills: "", morale: "", scale: ""}
skills_hint: Every check goes by a stat.
check_hint: DC 12 Strength or DC 15 Dexterity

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
