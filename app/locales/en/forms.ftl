## Choosing the rules

form_towers = Towers
form_rules = Rules
# A choice in the list called “Rules”.
form_rules_choice =
    { $rules ->
        [adjacent] adjacent
        [cyclic] cyclic
       *[classic] classic
    }

## A question before anything is lost

confirm_go_back = No, go back

## QR codes

qr_label = QR code of the link
qr_local_address =
    This address works only on this computer. For other devices, open this page at an address that
    they can reach.
