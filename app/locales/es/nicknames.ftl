# The animals listed first are feminine.
nickname =
    { nickname_animal } { $animal ->
        [Otter] { nickname_colour_feminine }
        [Squirrel] { nickname_colour_feminine }
        [Firefly] { nickname_colour_feminine }
        [Lark] { nickname_colour_feminine }
        [Eagle] { nickname_colour_feminine }
        [Bee] { nickname_colour_feminine }
       *[other] { nickname_colour }
    }
nickname_colour =
    { $colour ->
        [Blue] Azul
        [Green] Verde
        [Red] Rojo
        [Orange] Naranja
        [Purple] Morado
        [Pink] Rosa
        [Silver] Plateado
        [Gold] Dorado
        [Teal] Turquesa
        [Amber] Ámbar
       *[Coral] Coral
    }
nickname_colour_feminine =
    { $colour ->
        [Red] Roja
        [Purple] Morada
        [Silver] Plateada
        [Gold] Dorada
       *[other] { nickname_colour }
    }
nickname_animal =
    { $animal ->
        [Otter] Nutria
        [Cheetah] Guepardo
        [Owl] Búho
        [Panda] Panda
        [Tiger] Tigre
        [Koala] Koala
        [Dolphin] Delfín
        [Penguin] Pingüino
        [Hummingbird] Colibrí
        [Falcon] Halcón
        [Seahorse] Hipocampo
        [Meerkat] Suricato
        [Lion] León
        [Firefly] Luciérnaga
        [Albatross] Albatros
        [Wombat] Wómbat
        [Bison] Bisonte
        [Narwhal] Narval
        [Swan] Cisne
        [Puma] Puma
        [Nightingale] Ruiseñor
        [Jaguar] Jaguar
        [Hedgehog] Erizo
        [Squirrel] Ardilla
        [Lark] Alondra
        [Eagle] Águila
        [Condor] Cóndor
        [Lynx] Lince
        [Pelican] Pelícano
        [Kangaroo] Canguro
       *[Bee] Abeja
    }
