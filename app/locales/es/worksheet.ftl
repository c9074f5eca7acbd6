## The page and its form

worksheet_page_title = Ficha de las Torres de Hanói, con respuestas
worksheet_description =
    Una ficha de las Torres de Hanói para imprimir, en tres niveles y con solucionario. Cambia el
    número de ficha para tener problemas nuevos.
worksheet_title = Ficha
worksheet_level = Nivel
worksheet_level_young = De 7 a 10 años
worksheet_level_middle = De 11 a 14 años
worksheet_level_older = Estudiantes mayores
worksheet_level_option = { $level }: { $ages }
worksheet_no_such_level = No hay un nivel { $typed }. Elige uno.
worksheet_number = Número de ficha
worksheet_another = Otra ficha
worksheet_help =
    El mismo número da siempre la misma ficha. La última página es el solucionario: no la repartas.

## The first sheet

worksheet_label = Nivel { $level }, ficha { $sheet }
worksheet_heading = Las Torres de Hanói
worksheet_name = Nombre
worksheet_date = Fecha
worksheet_rules =
    Lleva la pila de A a C. Mueve un disco cada vez, siempre el de arriba, y nunca lo pongas sobre
    uno menor.
worksheet_item = <strong>{ $topic }.</strong> { $text }
worksheet_record_topic = Juega y anota
worksheet_record_question = Cuenta tus movimientos.
worksheet_record_answer = Los mínimos son { $counts }.
worksheet_table_disks = Discos
worksheet_table_first_try = Mi primer intento
worksheet_table_best = Mi récord
worksheet_table_class_best = Récord de la clase
worksheet_predict_topic = Predice
worksheet_predict_question = Sin jugar: ¿cuántos movimientos harán falta con { $stacks } discos?
worksheet_predict_answer = { $counts } movimientos.
worksheet_rule_topic = La regla
worksheet_rule_question = ¿Cómo pasas de un mínimo de movimientos al siguiente?
worksheet_rule_answer = Duplica y suma 1.
worksheet_formula_question = { worksheet_rule_question } ¿Puedes escribir una fórmula para n discos?
worksheet_formula_answer = { worksheet_rule_answer } Para n discos es 2ⁿ − 1.
worksheet_why_topic = Por qué
worksheet_why_question = ¿Cómo te ayuda resolver 3 discos a resolver 4?
worksheet_why_rule_question = { worksheet_why_question } Explica así tu regla.
worksheet_why_answer =
    Aparta tres discos ({ $three }), mueve el más grande (1) y pon los tres encima ({ $three }). En
    total, { $four }.
worksheet_recurrence_question =
    Sea M(n) el mínimo de movimientos con n discos. Escribe M(n + 1) en función de M(n) y di por qué
    no bastan menos.
worksheet_recurrence_answer =
    M(n + 1) = 2M(n) + 1. Los otros n discos deben pasar a una misma torre antes del primer
    movimiento del más grande, y moverse todos otra vez tras el último.
worksheet_proof_topic = Demuéstralo
worksheet_proof_question = Halla una fórmula para M(n) y pruébala por inducción.
worksheet_proof_answer =
    M(n) = 2ⁿ − 1. Vale para n = 1. Si vale para n, entonces M(n + 1) = 2(2ⁿ − 1) + 1 =
    2ⁿ⁺¹{ "\u00A0−\u00A0" }1.
worksheet_temple_topic = Un templo pequeño
worksheet_temple_days_question =
    Un monje hace un movimiento al día. ¿Cuánto tarda con { $disks } discos?
worksheet_temple_days_answer = { $days } días.
worksheet_temple_seconds_question =
    Un monje hace un movimiento por segundo. ¿Cuánto tarda con { $disks } discos? Elige la unidad.
worksheet_temple_seconds_answer = { $seconds } segundos, es decir, { $time }.
worksheet_legend_topic = La leyenda
worksheet_legend = Cuentan que el mundo acabará cuando unos monjes lleven 64 discos a C.
worksheet_legend_guess_question =
    { worksheet_legend } Adivina: a un movimiento por segundo, ¿tardarán un día, un año o más?
worksheet_legend_estimate_question =
    { worksheet_legend } Estima cuántos años tardan, a un movimiento por segundo.
worksheet_legend_answer = { $moves } movimientos llevan { $time }. Eso es { $comparison }.

## The second sheet, and the key

worksheet_finish_heading = Termina desde aquí
worksheet_finish_task = Lleva todo a C con el mínimo de movimientos. Escríbelos así: A → C.
worksheet_fewest_moves = Mínimo
worksheet_key_heading = Solucionario
worksheet_one_solution = En cada caso, la solución más corta es única.
worksheet_solution_length = ({ $letter }) { count_moves }.
