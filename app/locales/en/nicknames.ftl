## The names that pupils are given

# $colour and $animal are the English words. Every pair must be distinct, and none may be an insult,
# a slur or slang: where one would be, choose another animal.
nickname = { nickname_colour } { nickname_animal }
nickname_colour =
    { $colour ->
        [Blue] Blue
        [Green] Green
        [Red] Red
        [Orange] Orange
        [Purple] Purple
        [Pink] Pink
        [Silver] Silver
        [Gold] Gold
        [Teal] Teal
        [Amber] Amber
       *[Coral] Coral
    }
nickname_animal =
    { $animal ->
        [Otter] Otter
        [Fox] Fox
        [Owl] Owl
        [Panda] Panda
        [Tiger] Tiger
        [Koala] Koala
        [Dolphin] Dolphin
        [Penguin] Penguin
        [Rabbit] Rabbit
        [Falcon] Falcon
        [Turtle] Turtle
        [Zebra] Zebra
        [Lion] Lion
        [Gecko] Gecko
        [Puffin] Puffin
        [Badger] Badger
        [Deer] Deer
        [Seal] Seal
        [Swan] Swan
        [Wolf] Wolf
        [Robin] Robin
        [Llama] Llama
        [Hedgehog] Hedgehog
        [Squirrel] Squirrel
        [Parrot] Parrot
        [Eagle] Eagle
        [Bear] Bear
        [Lynx] Lynx
        [Octopus] Octopus
        [Kangaroo] Kangaroo
       *[Bee] Bee
    }
