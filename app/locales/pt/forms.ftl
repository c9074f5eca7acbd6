## Choosing the rules

form_towers = Torres
form_rules = Regras
form_rules_choice =
    { $rules ->
        [adjacent] adjacentes
        [cyclic] cíclicas
       *[classic] clássicas
    }

## A question before anything is lost

confirm_go_back = Não, voltar

## QR codes

qr_label = QR code do link
qr_local_address =
    Este endereço só funciona neste computador. Para outros aparelhos, abra esta página em um
    endereço que eles consigam acessar.
