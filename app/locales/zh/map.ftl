## The triangle of all positions

map_corner = 全在 { $tower } 柱
