play_title = Torres de Hanói: juega gratis al rompecabezas
play_description =
    Juega a las Torres de Hanói con el dedo, el ratón o el teclado. Con pistas, deshacer y
    solucionador. Gratis, sin anuncios y sin registro.
play_heading = Juega a las Torres de Hanói
play_needs_script = Para jugar hace falta JavaScript, y está desactivado.
play_needs_script_but_read =
    { play_needs_script } Aun así, puedes <guide>leer cómo funciona el rompecabezas</guide>.

play_how = Cómo jugar
play_rule_one_disk = Mueve un solo disco cada vez.
play_rule_top_disk = Toma solo el disco de arriba de una torre.
play_rule_never_on_smaller = Nunca pongas un disco sobre otro más pequeño.
play_how_to_move =
    Toca una torre para levantar un disco y luego toca adonde debe ir. O arrástralo hasta
    allí.{ " " }
play_help_and_bests =
    Siempre tienes ayuda. Una partida con pistas puede ser tu récord, pero una con «Un paso» o
    «Resolver» no.{ " " }
play_learn_link = <guide>Aprende en un minuto</guide>.

play_keys = Teclas
play_keys_digits = Levantar o soltar. También con letras
play_keys_sideways = Elegir una torre
play_keys_up_down = Levantar, soltar, devolver
play_keys_history = Deshacer, rehacer, reiniciar

play_fix_heading = Ese enlace necesita un pequeño arreglo
play_fix_submit = Abrir este rompecabezas
play_field_disks = Número de discos
play_field_from = Inicio
play_field_to = Meta
play_field_towers = Torres
play_field_rules = Reglas
play_field_hints = Pistas
play_field_solve = Resolver
play_field_clock = Reloj
play_field_minimum = Mínimo
play_field_view = Vista
play_field_begin = Cómo empezar

play_embed_description = El rompecabezas de las Torres de Hanói, para jugar.
play_embed_fault = La dirección de este tablero tiene un error en «{ $field }».
