learn_page_title = Cómo jugar a las Torres de Hanói: las reglas en un minuto
learn_page_description =
    La meta y las tres reglas de las Torres de Hanói, con un tablero para probar y la solución con
    tres discos, paso a paso.
learn_heading = Aprende a jugar a las Torres de Hanói
learn_lead = La meta es llevar toda la pila de la torre A a la torre C.

learn_rules_heading = Las tres reglas
learn_rule_one_disk = Mueve un solo disco a la vez.
learn_rule_top_disk = Toma solo el disco de arriba de una torre.
learn_rule_never_on_smaller = Nunca pongas un disco sobre otro más pequeño.
learn_try_to_break = ¡Anímate, intenta romper la tercera regla!
learn_needs_script =
    Para mover estos discos hace falta JavaScript. ¡Tres monedas de distinto tamaño sirven igual!

learn_walkthrough_heading = Mira cómo se resuelve
learn_watch_biggest =
    Fíjate en el disco más grande. Los pequeños se apartan, él se mueve una sola vez y ellos se le
    vuelven a subir encima.

learn_minimum_heading = El mínimo de movimientos
learn_doubling =
    Cada disco extra duplica los movimientos que necesitas y añade uno más. La fórmula { $formula }
    significa: multiplica 2 × 2 × 2 y luego resta 1.
learn_column_disks = Discos
learn_column_formula = Fórmula
learn_column_minimum = Mínimo
learn_column_try = Prueba
learn_play = Jugar
learn_play_disks = Jugar con { $disks } discos
learn_legend_heading = La leyenda
learn_legend_story =
    Édouard Lucas inventó el rompecabezas en 1883, y también una historia. En un templo, unos
    sacerdotes mueven { $disks } discos de oro. Cuando terminen, ¡se acabará el mundo!
learn_legend_time =
    No te preocupes. Necesitan { $moves } movimientos. A uno por segundo, tardarán { $duration }.
learn_legend_calculator = Pruébalo en la calculadora

learn_questions_heading = Preguntas
learn_moving_question = ¿Cómo muevo un disco?
learn_moving_answer =
    Toca una torre para tomar su disco de arriba y luego toca adonde debe ir. O arrástralo hasta
    allí. Tras hacer clic en el tablero, también sirven las teclas 1, 2 y 3.
learn_refused_question = ¿Por qué no valió mi movimiento?
learn_refused_answer =
    O la torre estaba vacía, o intentaste poner un disco sobre otro más pequeño. Un movimiento
    rechazado no cuenta.
learn_middle_question = ¿Necesito la torre del medio?
learn_middle_answer =
    Sí, salvo que tengas un solo disco. El más grande solo puede ir a C cuando todos los demás
    esperan en B.
learn_how_many_question = ¿Con cuántos discos empiezo?
learn_how_many_answer =
    Con tres. Cuando lo logres en { $moves } movimientos, añade otro. El juego llega hasta
    { $most_disks } discos, ¡que necesitan { $most_moves } movimientos!
learn_back_question = ¿Puedo devolver un disco adonde estaba?
learn_back_answer =
    Sí, pero cuenta como otro movimiento. Mejor toca Deshacer, y no contará ninguno de los dos.
learn_winning_question = ¿Pierdo si hago más movimientos que el mínimo?
learn_winning_answer =
    ¡No! Si llevas la pila a C, ganas, tardes lo que tardes. Por muy revueltos que estén los discos,
    siempre hay forma de terminar, y el botón Pista te la muestra.

learn_next_heading = Para seguir
learn_next_course = Aprende el truco jugando, nivel a nivel.
learn_next_play = Con cuatro discos bastan { $moves } movimientos.
learn_strategies_link = Estrategias
learn_next_strategies = Una sola idea sirve para cualquier número de discos.
learn_solver_link = Soluciones
learn_next_solver = ¿No sabes cómo seguir? Descubre tu siguiente movimiento.
