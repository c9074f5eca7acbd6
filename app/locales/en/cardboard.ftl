## The page and its form

cardboard_page_title = Make a cardboard Tower of Hanoi: printable template
cardboard_description =
    A true-to-size template for a Tower of Hanoi with 3 to 8 disks, and how to make it from a cereal
    box.
cardboard_title = A cardboard set
cardboard_disks_field = Disks (3 to 8)
cardboard_help =
    It prints on three pages of A4 or Letter. For more sets, print the last two pages again.

## The instructions. They must fit on one page, so keep them as short as the English.

cardboard_heading = Make a Tower of Hanoi
cardboard_materials = You need card, glue, scissors and a ruler.
cardboard_step_print =
    Print the next two pages at 100%, or “actual size”. Check the printed ruler against a real one.
    If it is about 7 mm too long, as from Safari, print at 94%.
cardboard_step_glue =
    Glue both pages to thick card, such as a cereal box. Two layers make disks that are easier to
    pick up.
cardboard_step_cut = When it is dry, cut out each disk and the base. Colour the disks if you like.
cardboard_step_play = Pile the disks on A, biggest at the bottom. Now get them to C!
cardboard_rules_heading = The rules
cardboard_rules =
    Move one disk at a time. Take only the top disk of a pile. Never put a disk on a smaller one.
cardboard_pegs_heading = Would you like pegs?
cardboard_pegs =
    The piles work well flat. For pegs, ask a grown-up to make a hole at each cross. Then stand
    three pencils in lumps of modelling clay, one on each circle of the base.

## The templates

cardboard_disks_page = The disks
cardboard_base_page = The base
cardboard_disks_picture = { $disks } disks to cut out, from { $smallest } to { $largest } mm across
cardboard_base_picture = A base to cut out, with circles A, B and C
# Inside a disk. There is room for about ten letters.
cardboard_diameter = { $millimetres } mm
# These three go under the base's circles. Long ones are set smaller.
cardboard_tower_start = { $tower } start
cardboard_tower_spare = { $tower } spare
cardboard_tower_goal = { $tower } goal
# Beside the ruler, on one line. There is room for about 45 letters.
cardboard_ruler = This line must be { $centimetres } cm long ({ $inches } inches).
