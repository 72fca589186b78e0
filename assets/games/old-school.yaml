title: Old-school
blurb: Movement such as 120 ft, and saves that are numbers to reach
place: 1
figures: old_school
