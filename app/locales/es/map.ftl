## The triangle of all positions

map_corner = Todos en { $tower }
