title: Fifth edition
blurb: Speed such as 30 ft, six abilities, and skills such as Athletics
place: 3
figures: fifth
save_dc: 15
shows_abilities: true
