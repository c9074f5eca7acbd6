## Ways out of a page that did not work

lost_play = Ir a jugar
lost_learn = Aprender cómo funciona
lost_solver = Pedir ayuda

## No such page

not_found_title = Página no encontrada · { -site }
not_found_description = No hay ninguna página en esta dirección.
not_found_heading = Página no encontrada
not_found_advice = Esta dirección está tan vacía como la torre B. Mira si está bien escrita, o prueba una de estas opciones.

## No connection

offline_title = Sin conexión · { -site }
offline_heading = Sin conexión
offline_advice = Esta página necesita conexión. Estas otras no:

## In another site’s frame

framed_advice = Esta página necesita su propia pestaña.
framed_open = Abrir en una pestaña nueva

## The server could not answer

error_title = Algo no funcionó · { -site }
error_description = El sitio no pudo mostrar esta página ahora.
error_heading = Algo no funcionó
error_reload = Vuelve a cargar la página para intentarlo otra vez.
error_busy = El sitio está ocupado ahora. Inténtalo de nuevo en un momento.
error_internal = Algo falló de nuestro lado.
error_too_slow = La petición tardó más de { $seconds } s, así que se canceló.
error_cut_short = La petición llegó incompleta.
error_too_large = El sitio acepta hasta { $mebibytes } MiB cada vez. Para más, ejecuta «hanoi check» en una terminal.
error_form_too_large = El formulario llegó incompleto, o pasa de { $kibibytes } KiB.
error_parameter_too_long = { $name }: Es demasiado largo. Esta parte de un rompecabezas puede tener hasta { $kibibytes } KiB.
error_too_many_classes =
    { $seconds ->
        [one] Hay demasiadas clases nuevas desde tu red. Espera { $seconds } segundo.
       *[other] Hay demasiadas clases nuevas desde tu red. Espera { $seconds } segundos.
    }
error_store_unavailable = Ahora no se puede acceder a los perfiles ni a las clases: el servidor tiene un problema con su base de datos.
error_cross_site = Solo se puede crear una clase desde la página de este sitio.
