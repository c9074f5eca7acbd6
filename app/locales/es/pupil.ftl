pupil_join_heading = Entra en tu clase
pupil_code_label = El código que te dio tu docente
pupil_join = Entrar
pupil_join_help = Recibirás un apodo. Nunca escribes tu nombre real.
pupil_classes_here = Clases en este dispositivo
pupil_no_such_class = Ninguna clase tiene este código. Revísalo con tu docente.
pupil_join_again = Elegir quién juega
pupil_class_deleted = Esta clase se ha eliminado.

pupil_you_are = Eres <strong>{ $nickname }</strong>
pupil_not_you = ¿No eres { $nickname }?
pupil_who_is_playing = ¿Quién juega?
pupil_new = Es mi primera vez
pupil_have_card = Tengo una tarjeta
pupil_card_label = El código de tu tarjeta
pupil_carry_on = Continuar
pupil_no_card = Volver
pupil_card = Tu tarjeta: { $card }
pupil_card_is_new = Tu tarjeta es { $card }. Apúntala para seguir en casa.

pupil_task = Tarea { $number }
pupil_task_solved = Tarea { $number }, resuelta
pupil_rules = Mueve un disco cada vez, y nunca sobre otro más pequeño.
pupil_best =
    { $moves ->
        [one] Tu récord: { $moves } movimiento
       *[other] Tu récord: { $moves } movimientos
    }
pupil_had_help = Esta partida tuvo ayuda, así que no cuenta. ¡Ahora inténtalo tú!
pupil_all_finished = Terminaste todas las tareas. ¡Muy bien!
pupil_next_task = Siguiente tarea

pupil_game_unseen = Tu docente no puede ver esta partida.
pupil_offline = Sin conexión. ¡Sigue jugando! Tus victorias se enviarán después.
pupil_offline_with_wins =
    Sin conexión. Tus victorias están a salvo aquí. Se envían cuando este sitio esté abierto y
    vuelva la conexión.
pupil_sending_win = Enviando tu victoria…
pupil_board_seen = Tu docente puede ver tu tablero.
pupil_wins_sent = Tu docente ya tiene todas tus victorias.
