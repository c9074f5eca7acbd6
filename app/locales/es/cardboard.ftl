## The page and its form

cardboard_page_title = Haz unas Torres de Hanói de cartón: plantilla para imprimir
cardboard_description =
    Una plantilla a tamaño real de las Torres de Hanói, de 3 a 8 discos, y cómo hacerlas con una
    caja de cereales.
cardboard_title = Un juego de cartón
cardboard_disks_field = Discos (de 3 a 8)
cardboard_help =
    Ocupa tres páginas A4 o carta. Para hacer más juegos, imprime otra vez las dos últimas.

## The instructions

cardboard_heading = Haz tus Torres de Hanói
cardboard_materials = Necesitas cartón, pegamento, tijeras y una regla.
cardboard_step_print =
    Imprime las dos páginas siguientes al 100% o «tamaño real». Mide la regla impresa. Si le
    sobran unos 7 mm, como en Safari, imprime al 94%.
cardboard_step_glue =
    Pega las dos en cartón, como el de una caja de cereales. Con dos capas es más fácil levantar los
    discos.
cardboard_step_cut = Cuando se seque, recorta los discos y la base. Si quieres, coloréalos.
cardboard_step_play = Apílalos en A, con el más grande abajo. ¡Ahora llévalos a C!
cardboard_rules_heading = Las reglas
cardboard_rules = Mueve un disco cada vez. Toma solo el de arriba. Nunca lo pongas sobre uno menor.
cardboard_pegs_heading = ¿Quieres ponerle postes?
cardboard_pegs =
    No hacen falta. Si los quieres, pide a una persona adulta que haga un agujero en cada cruz.
    Luego clava tres lápices en plastilina, uno en cada círculo de la base.

## The templates

cardboard_disks_page = Los discos
cardboard_base_page = La base
cardboard_disks_picture =
    { $disks } discos para recortar, de { $smallest } a { $largest } mm de diámetro
cardboard_base_picture = Una base para recortar, con los círculos A, B y C
cardboard_diameter = { $millimetres } mm
cardboard_tower_start = { $tower } inicio
cardboard_tower_spare = { $tower } auxiliar
cardboard_tower_goal = { $tower } meta
cardboard_ruler = Esta línea debe medir { $centimetres } cm ({ $inches } pulgadas).
