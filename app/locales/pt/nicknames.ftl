# Swapped, since these are insults or slang: zebra, lagartixa, texugo, veado, foca and papagaio.
# The puffin and the robin give way to better-known birds. The animals listed first are feminine.
nickname =
    { nickname_animal } { $animal ->
        [Otter] { nickname_colour_feminine }
        [Fox] { nickname_colour_feminine }
        [Owl] { nickname_colour_feminine }
        [Turtle] { nickname_colour_feminine }
        [Llama] { nickname_colour_feminine }
        [Parrot] { nickname_colour_feminine }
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
        [Fox] Raposa
        [Owl] Coruja
        [Panda] Panda
        [Tiger] Tigre
        [Koala] Coala
        [Dolphin] Golfinho
        [Penguin] Pinguim
        [Rabbit] Coelho
        [Falcon] Falcão
        [Turtle] Tartaruga
        [Zebra] Suricato
        [Lion] Leão
        [Gecko] Camaleão
        [Puffin] Albatroz
        [Badger] Castor
        [Deer] Tamanduá
        [Seal] Narval
        [Swan] Cisne
        [Wolf] Lobo
        [Robin] Sabiá
        [Llama] Lhama
        [Hedgehog] Ouriço
        [Squirrel] Esquilo
        [Parrot] Arara
        [Eagle] Águia
        [Bear] Urso
        [Lynx] Lince
        [Octopus] Polvo
        [Kangaroo] Canguru
       *[Bee] Abelha
    }
