request_unreachable = No se pudo conectar con el sitio.

request_busy = El sitio está muy ocupado ahora. Inténtalo en un momento.
request_internal = Algo falló de nuestro lado.
request_store_unavailable = Los perfiles y las clases no están disponibles ahora.
request_too_slow = La conexión tardó demasiado y se cortó.
request_too_many = Hubo demasiados intentos desde tu red. Espera un minuto.
request_too_large = Eso es más de lo que el sitio puede recibir de una vez.
request_bad_body = Lo que se envió llegó cortado o era demasiado largo.
request_cross_site = Solo las páginas de este sitio pueden cambiar un perfil o una clase.
request_refused = El sitio no lo aceptó ({ $code }).

request_signed_out = No has iniciado sesión.
request_wrong_code =
    Ningún perfil tiene ese código. Revisa cada letra y cada número, y que no falte ninguno.
request_profile_full = Tu perfil está lleno y no le cabe este récord.
request_not_solved = El sitio no pudo comprobar que esta partida esté ganada.

request_no_class =
    Ninguna clase tiene ese código. Puede que esté mal escrito, que su docente haya borrado la clase
    o que se haya borrado tras { $days } días sin usarse.
request_wrong_key = Esa no es la clave de esta clase. Usa entero su enlace privado más reciente.
request_wrong_card = Nadie de esta clase tiene esa tarjeta. Míralo otra vez o pregunta a tu docente.
request_not_a_pupil =
    No estás en esta clase en este dispositivo. Puede que tu docente te haya dado una tarjeta nueva
    o haya quitado tu apodo de la lista.
request_class_closed = Esta clase está cerrada a nuevos estudiantes. Pide a tu docente que la abra.
request_class_full = Esta clase está llena. Caben hasta { $pupils } estudiantes.
request_pupil_full =
    Una clase guarda hasta { $moves } movimientos de las victorias de cada estudiante.
request_game_too_long = En una clase, una partida puede tener hasta { $moves } movimientos.
request_illegal_move = Esta partida tiene un movimiento que no cumple las reglas.
