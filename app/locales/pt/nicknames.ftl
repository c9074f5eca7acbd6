# The animals listed first are feminine.
nickname =
    { nickname_animal } { $animal ->
        [Otter] { nickname_colour_feminine }
        [Owl] { nickname_colour_feminine }
        [Lark] { nickname_colour_feminine }
        [Eagle] { nickname_colour_feminine }
        [Bee] { nickname_colour_feminine }
       *[other] { nickname_colour }
    }
nickname_colour =
    { $colour ->
        [Blue] Azul
        [Green] Verde
        [Red] Vermelho
        [Orange] Laranja
        [Purple] Roxo
        [Pink] Rosa
        [Silver] Prateado
        [Gold] Dourado
        [Teal] Turquesa
        [Amber] Âmbar
       *[Coral] Coral
    }
nickname_colour_feminine =
    { $colour ->
        [Red] Vermelha
        [Purple] Roxa
        [Silver] Prateada
        [Gold] Dourada
       *[other] { nickname_colour }
    }
nickname_animal =
    { $animal ->
        [Otter] Lontra
        [Cheetah] Guepardo
        [Owl] Coruja
        [Panda] Panda
        [Tiger] Tigre
        [Koala] Coala
        [Dolphin] Golfinho
        [Penguin] Pinguim
        [Hummingbird] Beija-flor
        [Falcon] Falcão
        [Seahorse] Cavalo-marinho
        [Meerkat] Suricato
        [Lion] Leão
        [Firefly] Vaga-lume
        [Albatross] Albatroz
        [Wombat] Vombate
        [Bison] Bisão
        [Narwhal] Narval
        [Swan] Cisne
        [Puma] Puma
        [Nightingale] Rouxinol
        [Jaguar] Jaguar
        [Hedgehog] Ouriço
        [Squirrel] Esquilo
        [Lark] Cotovia
        [Eagle] Águia
        [Condor] Condor
        [Lynx] Lince
        [Pelican] Pelicano
        [Kangaroo] Canguru
       *[Bee] Abelha
    }
