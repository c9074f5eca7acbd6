# Swapped, since these are insults or slang somewhere: zorro, conejo, ciervo, foca, llama, loro and
# pulpo. A petirrojo has a colour already. The animals listed first are feminine.
nickname =
    { nickname_animal } { $animal ->
        [Otter] { nickname_colour_feminine }
        [Rabbit] { nickname_colour_feminine }
        [Turtle] { nickname_colour_feminine }
        [Zebra] { nickname_colour_feminine }
        [Deer] { nickname_colour_feminine }
        [Squirrel] { nickname_colour_feminine }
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
        [Fox] Castor
        [Owl] Búho
        [Panda] Panda
        [Tiger] Tigre
        [Koala] Koala
        [Dolphin] Delfín
        [Penguin] Pingüino
        [Rabbit] Liebre
        [Falcon] Halcón
        [Turtle] Tortuga
        [Zebra] Cebra
        [Lion] León
        [Gecko] Geco
        [Puffin] Frailecillo
        [Badger] Tejón
        [Deer] Gacela
        [Seal] Narval
        [Swan] Cisne
        [Wolf] Lobo
        [Robin] Ruiseñor
        [Llama] Jaguar
        [Hedgehog] Erizo
        [Squirrel] Ardilla
        [Parrot] Tucán
        [Eagle] Águila
        [Bear] Oso
        [Lynx] Lince
        [Octopus] Calamar
        [Kangaroo] Canguro
       *[Bee] Abeja
    }
