## Choosing the rules

form_towers = Torres
form_rules = Reglas
form_rules_choice =
    { $rules ->
        [adjacent] adyacentes
        [cyclic] cíclicas
       *[classic] clásicas
    }

## A question before anything is lost

confirm_go_back = No, volver

## QR codes

qr_label = Código QR del enlace
qr_local_address =
    Esta dirección solo funciona en este equipo. Para otros dispositivos, abre esta página en una
    dirección a la que puedan llegar.
