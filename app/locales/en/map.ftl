## The triangle of all positions

# At a corner, where every disk is on one tower.
map_corner = All on { $tower }
